aim-convoy = One drives and one shoots. Reach the gate before it closes.
name-convoy = Convoy
plugin-driver = Driver
plugin-gunner = Gunner
plugin-roles = Left to drive, right to shoot. Fire skips.
plugin-trap = Shoot the hornet!
