aim-flight = Vuela entre los árboles. La inclinación sigue hasta que la corrijas.
name-flight = Vuelo
you-flew = Has volado { $metres } m
plugin-bank = Inclina
