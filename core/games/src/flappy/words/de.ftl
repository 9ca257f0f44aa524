aim-flappy = Flattere, um durch jede Lücke zu fliegen.
name-flappy = Flattervogel
plugin-flap = Flattern
