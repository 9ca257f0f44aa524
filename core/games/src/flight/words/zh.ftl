aim-flight = 在树木之间飞行。机身会保持倾斜，直到你把它摆正。
name-flight = 飞行
you-flew = 你飞了 { $metres } 米
plugin-bank = 倾斜
