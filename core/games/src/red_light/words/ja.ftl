aim-red-light = みどりで うごこう。あかでは じっと していてね。
name-red-light = だるまさんが ころんだ
plugin-keep-still = うごかないで
