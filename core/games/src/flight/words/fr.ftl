aim-flight = Volez entre les arbres. L’avion reste incliné jusqu’à ce que vous le redressiez.
name-flight = Rase-mottes
you-flew = Vous avez volé { $metres } m
plugin-bank = Inclinez
