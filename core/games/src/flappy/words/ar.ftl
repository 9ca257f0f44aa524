aim-flappy = رفرف لتطير عبر كل فتحة.
name-flappy = رفرفة
plugin-flap = رفرف
