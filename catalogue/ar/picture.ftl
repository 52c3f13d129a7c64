picture-summary = لوحة لعب. الخانات: { $size }، الثعابين: { $snakes }، السلالم: { $ladders }
picture-titled = { $title }. { $summary }
picture-start = البداية
picture-start-on-1 = البداية من 1

standing-left = خارج اللعبة
standing-start = عند البداية
standing-cell = على { $cell }
standing-placed =
    { $place ->
        [1] { $where }، فوز
       *[other] { $where }، المركز { $place }
    }
standing-at-goal = { $where }، عند النهاية
standing-to-play = { $where }، حان الدور
standing-held = { $where }، { push-wait }

push-forward = { $cells } للأمام
push-back = { $cells } للخلف
push-wait =
    { $turns ->
        [one] انتظار دور
        [two] انتظار دورين
        [few] انتظار { $turns } أدوار
        [many] انتظار { $turns } دورًا
       *[other] انتظار { $turns } دور
    }
push-both = { $move }، { $wait }
push-nothing = لا يحدث شيء
push-card = سحب بطاقة

key-ladder = سلم
key-ladder-does = صعود من أسفله إلى أعلاه
key-snake = ثعبان
key-snake-does = انزلاق من رأسه إلى ذيله
key-poison = ثعبان سام
key-poison-does = انزلاق وانتظار أدوار
key-arrow = سهم
key-arrow-does = تحرّك بالعدد المكتوب
key-hourglass = ساعة رملية
key-hourglass-does = انتظار أدوار بالعدد المكتوب
key-card = بطاقة
key-card-does = سحب واحدة عشوائيًا
key-goal = النهاية: { $cell }
key-goal-does =
    { $overshoot ->
        [bounce] الزيادة ترتد للخلف
        [win] بلوغها أو تجاوزها
       *[stay] الوقوف عليها تمامًا
    }
key-card-line = البطاقة { $number } ({ $push }) { $text }
key-more-cards = … وبقية البطاقات ({ $count }) في النسخة النصية من اللوحة.

terminal-players = اللاعبون
terminal-ladders = السلالم (^)
terminal-snakes = الثعابين (v)
terminal-specials = الخانات الخاصة
terminal-cards = البطاقات (?)
terminal-labels = النصوص
terminal-rules = القواعد
terminal-goal = ***
terminal-start = البداية: [{ $pieces }]
terminal-refolded = طول الصف هنا { $shown } بدل { $columns }، ليناسب عرض الطرفية.
terminal-poison = { $from } -> { $to } (! سم: { $wait })

rules-one-die =
    يتناوب اللاعبون على رمي { $loaded ->
        [true] نرد منحاز
       *[false] نرد
    } أرقامه من 1 إلى { $faces }، وتتقدم القطعة بالعدد الظاهر.
rules-dice =
    يتناوب اللاعبون على رمي { $count ->
        [two] حجرين
        [few] { $count } أحجار
       *[other] { $count } حجرًا
    } من { $loaded ->
        [true] نرد منحاز
       *[false] نرد
    } أرقامه من 1 إلى { $faces }، وتتقدم القطعة { $combine ->
        [max] بالرقم الأكبر
        [min] بالرقم الأصغر
       *[sum] بالمجموع
    }.
rules-rolls = { EITHER($rolls) }
rules-many-rolls = { EITHER($rolls) } (و{ $more } غيرها)
rules-doubles = أرقام متماثلة
rules-entry = ظهور { $rolls } يضع قطعتك على الخانة 1.
rules-bonus =
    { $ending ->
        [forfeit-turn] لك رمية أخرى بعد { EITHER($causes) }، لكن إن بلغت مراتها المتتالية { $limit } أُلغي الدور.
        [restart] لك رمية أخرى بعد { EITHER($causes) }، لكن إن بلغت مراتها المتتالية { $limit } عادت قطعتك إلى البداية.
       *[end-turn] لك رمية أخرى بعد { EITHER($causes) }، وأقصى عدد للرميات في الدور { $limit }.
    }
rules-chains-follow = إذا انتهى ثعبان أو سلم حيث يبدأ آخر، تتابع القطعة معه.
rules-chains-once = ثعبان واحد أو سلم واحد لكل رمية.
rules-capture = الوقوف على قطع أخرى يعيدها إلى البداية.
rules-goal =
    { $playUntil ->
        [all] الفوز لأول من يبلغ { $goal }، ويواصل الباقون اللعب على المراكز.
       *[other] الفوز لأول من يبلغ { $goal }.
    }
rules-goal-in-rounds =
    { $playUntil ->
        [all] الفوز لمن يبلغ { $goal } بأقل عدد من الأدوار، ويواصل الباقون اللعب على المراكز. عند التعادل يفوز المقعد الأسبق.
       *[other] الفوز لمن يبلغ { $goal } بأقل عدد من الأدوار. عند التعادل يفوز المقعد الأسبق.
    }

picture-undrawn = تظهر علامة «?» بدل { $characters } في صور البريد وملفات PNG. أما الصفحة فتعرض النص كما كُتب.
picture-undrawn-cells =
    { $count ->
        [one] في نص الخانة { $cells } حروف تظهر بدلها علامة «?» في صور البريد وملفات PNG.
        [two] في نصَّي الخانتين { $cells } حروف تظهر بدلها علامة «?» في صور البريد وملفات PNG.
       *[other] في نصوص الخانات { $cells } حروف تظهر بدلها علامة «?» في صور البريد وملفات PNG.
    }
