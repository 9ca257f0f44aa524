aim-circuit = 每个动作做一次，顺序不限。
name-circuit = 循环训练
plugin-do-each = 每个都做
