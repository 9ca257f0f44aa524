aim-circuit = Haz cada ejercicio una vez, en cualquier orden.
name-circuit = Circuito
plugin-do-each = Haz cada uno
