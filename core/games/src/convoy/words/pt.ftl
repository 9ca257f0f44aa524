aim-convoy = Um conduz e o outro dispara. Cheguem ao portão antes que feche.
name-convoy = Comboio
plugin-driver = Piloto
plugin-gunner = Artilheiro
plugin-roles = Esquerda para conduzir, direita para disparar. Dispara para ignorar.
plugin-trap = Dispara na vespa!
