aim-flappy = Bata as asas para passar por cada abertura.
name-flappy = Bate-asas
plugin-flap = Bata as asas
