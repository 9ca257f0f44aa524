aim-flight = حلّق بين الأشجار. يبقى الميل حتى تصححه.
name-flight = طيران
you-flew = حلّقت { $metres } م
plugin-bank = مِل
