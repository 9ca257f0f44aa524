aim-circuit = すきな じゅんばんで、うんどうを いっかいずつ やろう。
name-circuit = サーキット
plugin-do-each = ぜんぶ やろう
