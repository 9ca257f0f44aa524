aim-flight = Fly between the trees. A bank stays until you correct it.
name-flight = Flight
you-flew = You flew { $metres } m
# A verb: tip a plane to one side.
plugin-bank = Bank
