aim-flight = Flieg zwischen den Bäumen durch. Die Schräglage bleibt, bis du gegenlenkst.
name-flight = Tiefflug
you-flew = Du bist { $metres } m geflogen
plugin-bank = Neigen
