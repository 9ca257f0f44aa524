aim-convoy = 한 명은 운전하고 한 명은 쏩니다. 문이 닫히기 전에 도착하세요.
name-convoy = 호송
plugin-driver = 운전수
plugin-gunner = 사수
plugin-roles = 왼쪽은 운전, 오른쪽은 사격. 발사하면 건너뜁니다.
plugin-trap = 말벌을 쏘세요!
