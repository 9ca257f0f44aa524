aim-red-light = Move on green. Keep still on red.
name-red-light = Red light
plugin-keep-still = Keep still
