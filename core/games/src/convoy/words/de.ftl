aim-convoy = Einer fährt, einer schießt. Erreicht das Tor, bevor es sich schließt.
name-convoy = Konvoi
plugin-driver = Fahrer
plugin-gunner = Schütze
plugin-roles = Links zum Fahren, rechts zum Schießen. Feuer überspringt.
plugin-trap = Schieß auf die Hornisse!
