aim-circuit = Faça cada exercício uma vez, em qualquer ordem.
name-circuit = Circuito
plugin-do-each = Faça cada um
