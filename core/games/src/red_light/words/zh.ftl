aim-red-light = 绿灯时动起来，红灯时别动。
name-red-light = 一二三木头人
plugin-keep-still = 别动
