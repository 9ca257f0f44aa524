aim-circuit = Do each exercise once, in any order.
name-circuit = Circuit
# Each exercise.
plugin-do-each = Do each one
