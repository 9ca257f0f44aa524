aim-convoy = 一人が運転し、一人が撃ちます。門が閉じる前にたどり着こう。
name-convoy = コンボイ
plugin-driver = 運転手
plugin-gunner = 射手
plugin-roles = 左で運転、右で射撃。撃つとスキップ。
plugin-trap = スズメバチを撃て！
