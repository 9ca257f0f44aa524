aim-flight = 나무 사이로 날아가세요. 기울기는 바로잡을 때까지 유지됩니다.
name-flight = 비행
you-flew = { $metres } m 날았습니다
plugin-bank = 기울이기
