aim-red-light = 초록불에는 움직이고, 빨간불에는 가만히 있으세요.
name-red-light = 무궁화 꽃이 피었습니다
plugin-keep-still = 가만히
