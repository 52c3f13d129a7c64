home-welcome = السلم والثعبان، دورًا بعد دور
home-welcome-lead = لعبة حول شاشة واحدة، أو على مدى أيام بالبريد مع أحبابك البعيدين. لا حاجة إلى تثبيت شيء.
home-welcome-lead-no-mail = لعبة حول شاشة واحدة، أو على مدى أيام برابط مع أحبابك البعيدين. لا حاجة إلى تثبيت شيء.
home-welcome-picture = لوحة من مئة خانة فيها ثعابين وسلالم
home-lets-play = هيا نلعب
home-played-before = هل لعبت هنا من قبل؟
home-sign-in = الدخول بالبريد

home-hello = أهلًا يا { $name }
home-door-computer = اللعب مع الحاسوب
home-door-computer-hint = تبدأ اللعبة فورًا.
home-door-others = اللعب مع الآخرين
home-door-others-hint = على هذه الشاشة، أو عن بعد.
home-unconfirmed = عنوانك غير مؤكَّد بعد، فلا يمكننا إخبارك حين يأتي دورك.
home-confirm = تأكيد العنوان
home-my-games = ألعابك
home-my-games-empty = لا شيء بعد. ستظهر هنا ألعابك عند بدئها أو الانضمام إليها.
home-show-more = عرض المزيد
home-list-stale = تعذّر تحديث هذه القائمة، وقد تكون قديمة.
home-forget = نسيان الروابط المفتوحة هنا
home-forget-question = هل ننسى روابط الألعاب التي فُتحت على هذا الجهاز؟ ستلزمك الروابط للعب بتلك المقاعد من جديد.
home-lobby = مفتوحة للجميع
home-lobby-empty = لا أحد غيرك يبحث عن لاعبين الآن. يمكنك إضافة مقعد شاغر إلى لعبتك وعرضها للجميع، فيجدها الآخرون هنا.
home-lobby-offer =
    { $free ->
        [one] مقعد شاغر
        [two] مقعدان شاغران
        [few] { $free } مقاعد شاغرة
       *[other] المقاعد الشاغرة: { $free }
    }، { $limit ->
        [turn] { DURATION($seconds) } لكل دور
        [round] { DURATION($seconds) } لكل جولة
       *[none] بلا مهلة
    }

home-new-game = لعبة جديدة
home-start = بدء اللعبة
home-game-name = اسم اللعبة (اختياري)
home-list = عرض اللعبة لينضم إليها من يشاء
home-list-hint = عندها يراها الجميع ويرون أسماء لاعبيها. وإلا فلا يراها إلا من لديه الرابط.
home-host-address = يلزم أولًا تأكيد عنوانك
home-host-address-why = لا يرسل هذا الخادم الدعوات إلا إذا كان عنوان المضيف مؤكَّدًا. تبقى لعبتك على هذا الجهاز حتى ذلك الحين. ويمكنك ترك عناوين البريد أعلاه فارغة، فنعطيك روابط لتوزيعها.
home-host-address-send = إرسال الرابط إلى بريدي
home-host-address-change = تغيير العنوان
home-host-address-done = عنوانك مؤكَّد. بقي الضغط على «{ home-start }».

home-seats = من سيلعب؟
home-seats-by-mail = من له بريد ندعوه ونخبره بكل دور. ومن ليس أمام هذه الشاشة من البقية يصله رابط منك.
home-seats-by-link = هذا الخادم لا يرسل بريدًا. عند بدء اللعبة نعطيك رابطًا لكل شخص ليس أمام هذه الشاشة.
home-seat-add =
    { $kind ->
        [me] + أنا
        [bot] + حاسوب
        [open] + مقعد شاغر
       *[person] + شخص
    }
home-seat-tag =
    { $kind ->
        [me] أنت
        [bot] حاسوب
       *[open] لأول من ينضم
    }
home-seat = اللاعب { $number }
home-seat-open = مقعد شاغر
home-seat-remove = إزالة { $name }
home-seat-remove-unnamed = إزالة اللاعب { $number }
home-seat-name = الاسم
home-seat-email = البريد (اختياري)
home-seat-here = اللعب على هذه الشاشة
home-seat-bot-fault = تُلعب هذه اللوحة بنرد حقيقي، والحاسوب لا يستطيع رميه.
home-bot-names = بلبل, هدهد, كناري, سنونو, نورس, حسون, كروان, شاهين
home-bot-number = روبوت { $number }

home-board = اللوحة
home-board-unnamed =
    بلا اسم، { $size ->
        [few] { $size } خانات
       *[other] { $size } خانة
    }
home-board-deleted = حُذفت هذه اللوحة. يُرجى اختيار غيرها.
home-board-summary = الخانات: { $size }، الثعابين: { $snakes }، السلالم: { $ladders }.
home-board-design = تصميم لوحتك

home-pace = إيقاع اللعب
home-pace-one-at-a-time = واحدًا بعد الآخر
home-pace-rounds =
    { $turns ->
        [one] دور واحد في الجولة
        [two] دوران في الجولة
        [few] { $turns } أدوار في الجولة
        [many] { $turns } دورًا في الجولة
       *[other] { $turns } دور في الجولة
    }
home-pace-rounds-long =
    { home-pace-rounds } ({ $rounds ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    })
home-pace-capture = اللعب واحدًا بعد الآخر، لأن الوقوف على قطعة يعيدها إلى البداية.
home-pace-scripted = اللعب واحدًا بعد الآخر، لأن رميات هذه اللوحة محددة مسبقًا.
home-pace-in-turn = كل لاعب ينتظر من قبله.
home-pace-at-once =
    يلعب الجميع في وقت واحد، والضغطة الواحدة تلعب { $turns ->
        [one] دورًا واحدًا
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }.
home-pace-working = جارٍ حساب مدة اللعبة…
home-forecast-turns =
    تستغرق نحو { $count ->
        [one] دور واحد
        [two] دورين
        [few] { $count } أدوار
        [many] { $count } دورًا
       *[other] { $count } دور
    }: { $span } بمعدل دور كل يوم.
home-forecast-rounds =
    تستغرق نحو { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
       *[other] { $count } جولة
    }: { $span } بمعدل جولة كل يوم.
home-span-days =
    { $count ->
        [one] قرابة يوم
        [two] قرابة يومين
        [few] قرابة { $count } أيام
        [many] قرابة { $count } يومًا
       *[other] قرابة { $count } يوم
    }
home-span-weeks =
    { $count ->
        [one] قرابة أسبوع
        [two] قرابة أسبوعين
        [few] قرابة { $count } أسابيع
        [many] قرابة { $count } أسبوعًا
       *[other] قرابة { $count } أسبوع
    }
home-span-months =
    { $count ->
        [one] قرابة شهر
        [two] قرابة شهرين
        [few] قرابة { $count } أشهر
        [many] قرابة { $count } شهرًا
       *[other] قرابة { $count } شهر
    }
home-span-years =
    { $count ->
        [one] قرابة سنة
        [two] قرابة سنتين
        [few] قرابة { $count } سنوات
       *[other] قرابة { $count } سنة
    }

home-clock-turn = مهلة كل دور
home-clock-round = مهلة كل جولة
home-clock-none = بلا مهلة
home-clock-length = { DURATION($seconds) }
home-clock-miss = إذا فاتت المهلة
home-clock-on-miss =
    { $onMiss ->
        [skip] تخطي الدور
        [forfeit] الخروج من اللعبة
       *[roll] رمية تلقائية
    }
home-clock-miss-fault = تُلعب هذه اللوحة بنرد حقيقي، فلا يمكن الرمي نيابة عن أحد.
home-rest-days = أيام الراحة
home-rest-days-about = يتوقف عدّ الوقت في هذه الأيام ({ ZONE($zone) }).
home-rest-days-fault = يُرجى ترك يوم واحد على الأقل يُعدّ فيه الوقت.

house-rules = قواعد خاصة
house-more = قواعد أخرى
house-classic = التقليدية
house-classic-hint = رمية واحدة في الدور، والوصول إلى النهاية بالرقم المطلوب تمامًا.
house-six-again = الستة تمنح رمية أخرى
house-three-sixes = ثلاث ستات تضيّع الدور
house-bounce = الارتداد
house-bounce-hint = الرمية الزائدة ترتد من الخانة الأخيرة.
house-places = اللعب على المراكز
house-places-hint = يستمر اللعب حتى يصل الجميع.
house-no-exact-roll = الوصول لا يشترط الرقم المطلوب تمامًا
house-six-to-start = البدء بستة
house-capture = الوقوف على قطعة يعيدها إلى البداية
house-dice = النرد
house-finish = النهاية عند الخانة
house-finish-advice = يُرجى اختيار خانة من 2 إلى { $size }.
house-dead-end = بهذه القواعد قد تعلق قطعة إلى الأبد. يُرجى تفعيل «{ house-bounce }»، أو تغيير النرد أو النهاية في «{ house-more }».
house-unwinnable = بهذه القواعد لن يصل أحد إلى النهاية. يُرجى تغيير النرد أو النهاية في «{ house-more }».
