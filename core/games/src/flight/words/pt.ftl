aim-flight = Voe entre as árvores. A inclinação continua até você corrigir.
name-flight = Voo
you-flew = Você voou { $metres } m
plugin-bank = Incline
