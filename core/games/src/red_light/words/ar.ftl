aim-red-light = تحرك عند الأخضر. ابقَ ثابتًا عند الأحمر.
name-red-light = ضوء أحمر، ضوء أخضر
plugin-keep-still = ابقَ ثابتًا
