aim-runner = Turn just before the path ends.
aim-temple = Jump, slide and change lane. Turn before the path ends.
aim-quiz = Turn to the side of the right answer.
name-runner = Runner
switch-turns = Press your switch to turn.
you-ran = You ran { $metres } m
coins = coins { $number }
# How many players have made this turn, of those that it takes.
players-ready = { $done } of { $all } ready
plugin-look-out = Look out
plugin-double-jump = Double jump
plugin-jump-again = Jump again
# Duck under a beam.
plugin-slide = Slide
plugin-red = Red
plugin-blue = Blue
plugin-yellow = Yellow
plugin-green = Green
plugin-orange = Orange
plugin-purple = Purple
plugin-pink = Pink
plugin-white = White
plugin-circle = Circle
plugin-square = Square
plugin-triangle = Triangle
plugin-star = Star
# The shape.
plugin-diamond = Diamond
name-temple = Temple
name-compass = Compass
name-coarse = Rough distances
name-decoys = Decoys
name-sums = Sums
name-colours = Colours
name-shapes = Shapes
name-quiz = Quiz
