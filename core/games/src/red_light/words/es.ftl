aim-red-light = Muévete en verde. No te muevas en rojo.
name-red-light = Luz roja, luz verde
plugin-keep-still = No te muevas
