aim-flappy = Flap to fly through each opening.
name-flappy = Flappy
# A bird's wings.
plugin-flap = Flap
