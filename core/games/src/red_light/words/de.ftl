aim-red-light = Beweg dich bei Grün. Halte bei Rot still.
name-red-light = Ochs am Berg
plugin-keep-still = Halte still
