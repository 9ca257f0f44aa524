aim-favourites = Right for a card you like, left for one you don't. You keep the last.
name-favourites = Favourites
you-keep = You keep: { $card }
# The two swipes of a card.
plugin-like = Like
plugin-no = No
plugin-fox = Fox
plugin-owl = Owl
plugin-frog = Frog
plugin-cat = Cat
plugin-panda = Panda
plugin-robot = Robot
plugin-whale = Whale
plugin-bee = Bee
