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

aim-versus = من يخطئ يخسر محاولة. يفوز آخر من يبقى.
aim-coop = أنتم فريق واحد. يلزم عدد كافٍ منكم في الوقت المناسب.
switch-presses = اضغط المفتاح عندما يحين الوقت.
switch-answers = اضغط المفتاح عندما تضيء إجابتك.
switch-pauses = للإيقاف المؤقت، اضغطه ثلاث مرات مبكرًا، أو دع منعطفًا يفوتك.
paused = إيقاف مؤقت
signal-lost = انقطعت إشارة جهاز التحكم.
held = لا يمكن المتابعة إلا من لوحة المفاتيح.
game-over = انتهت اللعبة
well-done = أحسنت!
best = أفضل نتيجة: { $score }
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
restarting = هل تترك هذه اللعبة وتبدأ من جديد؟
no-speaker = لا يوجد صوت. تحقق من مكبر الصوت.
keys-menu = الأسهم للتنقل، ومفتاح الإدخال للاختيار.
keys-more = اضغط P للإيقاف المؤقت، وTab للعرض التالي، وQ للخروج.
keys-lines = اضغط P للإيقاف المؤقت، وI لمعرفة النتيجة، وQ للخروج.
keys-locked = للإيقاف المؤقت أو الخروج، اكتب: menu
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

plugin-up-left = أعلى اليسار
plugin-up-right = أعلى اليمين
plugin-down-left = أسفل اليسار
plugin-down-right = أسفل اليمين
plugin-stop = قف
plugin-ready = جاهز!
plugin-jump = اقفز
plugin-move = تحرك
plugin-coin = عملة
plugin-keys-up-down = أعلى وأسفل: { $keys }
plugin-keys-diagonals = الاتجاهات المائلة: { $keys }
plugin-keys-tap = اضغط { $keys }.
plugin-space = مفتاح المسافة

plugin-your-name = اسمك
plugin-join-code = رمز الانضمام
plugin-join = انضم
plugin-wrong-code = الرمز غير صحيح.
plugin-game-full = اكتمل عدد اللاعبين.
plugin-waiting-for-start = في انتظار البدء
plugin-paused = إيقاف مؤقت
plugin-game-over = انتهت اللعبة
plugin-reconnecting = جارٍ إعادة الاتصال
plugin-watch = شاهد

name-map = خريطة
name-cards = بطاقات
points = النتيجة: { $points }
wins = الفوز من نصيب { $name }!

plugin-keys-brake = اضغط مطولًا على { $keys } للإبطاء.
plugin-pointer-steers = اسحب للميل، واضغط مطولًا للإبطاء، والمس الأعلى للإيقاف المؤقت.

plugin-pointer-aims = صوّب بالفأرة وانقر للإطلاق.
plugin-pointer-drives = اضغط مطولًا للسير واسحب للتوجيه.
name-spread = التشتت
setting-parts = التصحيح
way-bearing = { $way }، { $degrees }°، { $metres } م
