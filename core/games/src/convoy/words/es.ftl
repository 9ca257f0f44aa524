aim-convoy = Uno conduce y otro dispara. Hay que llegar a la puerta antes de que se cierre.
name-convoy = Convoy
plugin-driver = Piloto
plugin-gunner = Artillero
plugin-roles = Izquierda para conducir, derecha para disparar. Dispara para omitir.
plugin-trap = ¡Dispara al avispón!
