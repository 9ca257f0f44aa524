aim-circuit = Faites chaque exercice une fois, dans n’importe quel ordre.
name-circuit = Circuit
plugin-do-each = Faites-les tous
