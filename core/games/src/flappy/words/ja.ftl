aim-flappy = はばたいて、すきまを とおりぬけよう。
name-flappy = パタパタ
plugin-flap = はばたいて
