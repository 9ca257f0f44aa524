aim-flappy = 날갯짓해서 틈 사이로 날아가세요.
name-flappy = 파닥파닥
plugin-flap = 날갯짓
