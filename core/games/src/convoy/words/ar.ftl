aim-convoy = واحد يقود وواحد يرمي. بلوغ البوابة قبل أن تُغلق هو الهدف.
name-convoy = القافلة
plugin-driver = السائق
plugin-gunner = الرامي
plugin-roles = اليسار للقيادة واليمين للرماية. أطلق للتخطي.
plugin-trap = أطلق على الدبور!
