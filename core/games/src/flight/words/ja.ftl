aim-flight = きの あいだを とぼう。かたむきは もどすまで そのままです。
name-flight = フライト
you-flew = { $metres } m とびました
plugin-bank = かたむける
