aim-flappy = Aletea para pasar por cada hueco.
name-flappy = Aleteo
plugin-flap = Aletea
