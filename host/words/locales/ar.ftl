### Arabic. Translated from en.ftl by a language model, and not yet checked by a native speaker.

plugin-left = يسار
plugin-right = يمين
plugin-up = أعلى
plugin-down = أسفل
plugin-or = أو
plugin-turn = انعطف
plugin-now = الآن
plugin-way-now = { $way } الآن
plugin-turn-here = انعطف هنا
plugin-wait-for-colours = انتظر حتى تتطابق الألوان
plugin-too-early = مبكر جدًا
plugin-wrong-way = اتجاه خاطئ
plugin-hands-off = لا تضغط
plugin-missed = فاتك المنعطف!
plugin-out-of-lives = نفدت المحاولات
plugin-player = اللاعب { $player }
plugin-metres = { $number } م

plugin-either-way = أي اتجاه
plugin-time-to-turn = وقت الانعطاف
plugin-good-turn = انعطاف ناجح
plugin-slip = ضغطة خاطئة
plugin-miss = منعطف فائت

plugin-keys-left = يسار: { $keys }
plugin-keys-right = يمين: { $keys }
plugin-left-arrow = السهم الأيسر
plugin-right-arrow = السهم الأيمن
plugin-up-arrow = السهم العلوي
plugin-down-arrow = السهم السفلي
plugin-any-key = اضغط أي مفتاح للانعطاف.
plugin-bot = الروبوت يلعب.
plugin-pointer = انقر أو اسحب نحو أحد الجانبين. اضغط مطولًا للإيقاف المؤقت.
plugin-no-sensor = في انتظار المستشعر.
plugin-sensor = تحرك يسارًا أو يمينًا للانعطاف.
plugin-no-board = في انتظار اللوحة.
plugin-plates = ضع قدمك على اللوح الأيسر أو الأيمن.
plugin-no-pad = وصّل ذراع تحكم.
plugin-pad = انعطف بأزرار الاتجاهات أو العصا.
plugin-no-microphone = في انتظار الميكروفون.
plugin-loudness = أصدر صوتًا للانعطاف.
plugin-pitch = دندن بصوت غليظ لليسار، وبصوت حاد لليمين.
plugin-words = قل كلمتك لكل اتجاه.
plugin-untaught = علّم اللعبة كلماتك بالأمر: headlong calibrate
plugin-no-camera = في انتظار الكاميرا.
plugin-camera = لوّح يسارًا أو يمينًا للانعطاف.

aim = انعطف قبيل نهاية الطريق.
switch-turns = اضغط زر التحكم للانعطاف.
switch-pauses = للإيقاف المؤقت، اضغطه ثلاث مرات مبكرًا، أو دع منعطفًا يفوتك.
paused = إيقاف مؤقت
signal-lost = انقطعت إشارة جهاز التحكم.
game-over = انتهت اللعبة
well-done = أحسنت!
you-ran = ركضت { $metres } م
you-made =
    { $count ->
        [zero] لم تنعطف أي مرة
        [one] انعطفت مرة واحدة
        [two] انعطفت مرتين
        [few] انعطفت { $count } مرات
       *[other] انعطفت { $count } مرة
    }
player-ran = اللاعب { $player }: { $metres } م
best = أفضل نتيجة: { $metres } م
new-best = رقم قياسي جديد!
seed = رقم المسار { $seed }
start = ابدأ
continue = متابعة
start-again = ابدأ من جديد
play-again = العب مجددًا
settings = الإعدادات
quit = خروج
back = رجوع
undo = تراجع
keep = احتفاظ
trial = هل تحتفظ بهذا الإعداد؟
trial-undoes = سيُلغى بعد لحظات إن لم تحتفظ به.
leaving = هل تريد الخروج من اللعبة؟
no-speaker = لا يوجد صوت. تحقق من مكبر الصوت.
keys-menu = الأسهم للتنقل، ومفتاح الإدخال للاختيار.
keys-more = اضغط P للإيقاف المؤقت، وTab للعرض التالي، وQ للخروج.
keys-lines = اضغط P للإيقاف المؤقت، وI لمعرفة النتيجة، وQ للخروج.
keys-switch = اضغط زر التحكم للاختيار.
item-of = { $item }، { $number } من { $all }

setting = { $name }: { $value }
on = تشغيل
off = إيقاف
percent = { $number }٪
seconds = { $number } ث
profile = الملف الشخصي: { $name }
as-set-up = حسب الإعداد المسبق
next-game = يسري هذا بدءًا من اللعبة التالية.
setting-game = اللعبة
setting-difficulty = الصعوبة
setting-view = العرض
setting-language = اللغة
setting-sight = الرؤية
setting-text-scale = حجم النص
setting-high-contrast = تباين عالٍ
setting-color-blind = ألوان لعمى الألوان
setting-reduced-motion = تقليل الحركة
setting-centered-cues = الإشارات في الوسط
setting-sound = الصوت
setting-previews = تعلّم الأصوات
setting-volume = مستوى الصوت
setting-speech = النطق
setting-speech-rate = سرعة النطق
setting-mono = صوت أحادي
setting-latency = تأخير سماعات الرأس
setting-controls = التحكم
setting-one-switch = زر تحكم واحد
setting-scan = مدة كل عنصر
setting-debounce = مدة تجاهل التكرار
setting-hold = أقل مدة للضغط
setting-delay = الانتظار بعد الضغط
setting-on-release = التنفيذ عند الإفلات
name-runner = العدّاء
name-easy = سهل
name-medium = متوسط
name-hard = صعب
name-insane = جنوني
name-3d = ثلاثي الأبعاد
name-color-bar = شريط الألوان
name-whack-a-mole = اضرب الخلد
name-text = نص
name-sound = صوت فقط

repetitions = أنجزت { $done } من { $all }
set = المجموعة { $set } من { $all }
time-left = الوقت { $clock }
rest-left = راحة { $clock }
go = انطلق!
now = الآن!
way-now = الآن { $way }!
way-in = { $way } بعد { $seconds } ثانية.
good = جيد.
metres-run =
    { $count ->
        [one] متر واحد.
        [two] متران.
        [few] { $count } أمتار.
        [many] { $count } مترًا.
       *[other] { $count } متر.
    }
missed = فاتك المنعطف.
missed-lives =
    { $count ->
        [zero] فاتك المنعطف. لم تبقَ محاولات.
        [one] فاتك المنعطف. بقيت محاولة واحدة.
        [two] فاتك المنعطف. بقيت محاولتان.
        [few] فاتك المنعطف. بقيت { $count } محاولات.
       *[other] فاتك المنعطف. بقيت { $count } محاولة.
    }
lives = المحاولات: { $count }.
rest-started =
    { $count ->
        [one] انتهت المجموعة. استرح ثانية واحدة.
        [two] انتهت المجموعة. استرح ثانيتين.
        [few] انتهت المجموعة. استرح { $count } ثوانٍ.
       *[other] انتهت المجموعة. استرح { $count } ثانية.
    }
rest-ended = المجموعة التالية. انطلق!

lesson-waiting = في انتظار إشارة
lesson-rest = استرح
lesson-keep-still = ابقَ ثابتًا، كما ستفعل بين المنعطفات.
lesson-now = الآن: { $way }
lesson-move = قم بحركتك أو أصدر صوتك مرة واحدة، ثم عد إلى السكون.
lesson-round = الجولة { $number } من { $all }
