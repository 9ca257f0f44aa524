aim-flappy = 拍动翅膀，飞过每个缺口。
name-flappy = 小鸟飞飞
plugin-flap = 拍翅膀
