aim-circuit = أدِّ كل تمرين مرة واحدة، بأي ترتيب.
name-circuit = دورة تمارين
plugin-do-each = أدِّ كل تمرين
