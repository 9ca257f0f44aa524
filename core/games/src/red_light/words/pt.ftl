aim-red-light = Mexa-se no verde. Fique imóvel no vermelho.
name-red-light = Batatinha frita 1, 2, 3
plugin-keep-still = Não se mexa
