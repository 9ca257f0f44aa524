aim-flappy = Battez des ailes pour passer par chaque ouverture.
name-flappy = Envol
plugin-flap = Volez
