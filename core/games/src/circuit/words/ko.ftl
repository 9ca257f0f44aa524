aim-circuit = 순서에 상관없이 운동을 한 번씩 하세요.
name-circuit = 순환 운동
plugin-do-each = 하나씩 하세요
