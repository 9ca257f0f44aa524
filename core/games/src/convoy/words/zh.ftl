aim-convoy = 一人驾驶，一人射击。在大门关闭前到达。
name-convoy = 护送
plugin-driver = 驾驶员
plugin-gunner = 炮手
plugin-roles = 向左驾驶，向右射击。开火跳过。
plugin-trap = 射击大黄蜂！
