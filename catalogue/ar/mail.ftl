mail-subject-named = { $name } ({ game-title })
mail-subject-with = { game-title } مع { $names }
mail-subject-more = آخرين ({ $count })
mail-game-name = اللعبة: «{ $name }»
mail-open-game = فتح اللعبة
mail-board-alt = اللوحة، وكل قطعة في المكان المذكور في قائمة اللاعبين.
mail-keep-private = كل من لديه هذه الرسالة يستطيع اللعب بهذا المقعد، فيُرجى عدم إرسالها إلى أحد.
mail-check-game = التحقق من هذه اللعبة
mail-receipt = إيصالك، وهو يكشف أي تغيير لاحق في سجل اللعبة: { $receipt }
mail-unsubscribe = إيقاف رسائل هذه اللعبة، أو كل الألعاب
mail-label = { $label }:
mail-time = { DATETIME($time, weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", timeZoneName: "long") }

mail-play-button =
    { $inRounds ->
        [true] لعب هذه الجولة
       *[false] لعب هذا الدور
    }
mail-play-for-guest = هذه اللعبة في ضيافتك. يمكنك اللعب نيابة عن ضيوفك، أو إخبارهم بالدور.
mail-dice-ready = النرد في انتظارك.
mail-round-tap =
    بدأت الجولة { $round }. ضغطة واحدة تلعب { $turns ->
        [one] دورك
        [two] دوريك
       *[other] أدوارك كلها ({ $turns })
    }، ولا حاجة إلى انتظار أحد.
mail-round-throw =
    بدأت الجولة { $round }. يمكنك الرمي { $turns ->
        [one] لدورك
        [two] لدوريك
       *[other] لأدوارك كلها ({ $turns })
    }، ولا حاجة إلى انتظار أحد.
mail-waiting-for-seats = تبدأ اللعبة حين تكتمل المقاعد. ستصلك رسالة حين يأتي دورك.
mail-waiting-for = اللعبة في انتظار { $names }.
mail-play-by = أمامك { DURATION($seconds) } للعب، حتى { mail-time }.
mail-paused-until =
    { $byHost ->
        [true] اللعبة في استراحة بطلب من المضيف حتى { mail-time }، لكن اللعب ما زال ممكنًا.
       *[false] اللعبة في استراحة بطلب من { $name } حتى { mail-time }، لكن اللعب ما زال ممكنًا.
    }

mail-own-throws =
    { $isGuest ->
        [true] رميات هذا المقعد
       *[false] رمياتك
    }
mail-since-own-turn =
    { $isGuest ->
        [true] منذ آخر دور لهذا المقعد
       *[false] منذ دورك الأخير
    }
mail-game-so-far = اللعبة حتى الآن
mail-latest-turns = آخر الأدوار
mail-talk = دردشة اللاعبين
mail-talk-line = { $name }: «{ $text }»
mail-talk-by-host = المضيف: «{ $text }»

mail-players = اللاعبون
mail-open-seat = مقعد شاغر
mail-player =
    { $isReader ->
        [true] { $name } (أنت): { SERIES($steps) }
       *[false] { $name }: { SERIES($steps) }
    }
mail-note-ladder = صعود السلم من { $from }
mail-note-snake = انزلاق على الثعبان من { $from }
mail-note-bounce = ارتداد إلى { $to }
mail-note-special = خانة خاصة عند { $from }
mail-note-card = بطاقة عند { $from }
mail-note-bonus-limit = تجاوز حد الرميات الإضافية
mail-note-late = فوات المهلة
mail-note-lost =
    ضياع { $lost ->
        [one] دور
        [two] دورين
        [few] { $lost } أدوار
        [many] { $lost } دورًا
       *[other] { $lost } دور
    } لفوات المهلة
mail-note-skipped = تخطي دور
mail-note-many =
    { $turns ->
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    } من { mail-note-origin }
mail-note-origin =
    { $from ->
        [0] البداية
       *[other] الخانة { $from }
    }
mail-note-cell =
    { $cell ->
        [0] عند البداية
       *[other]
            { $hasPlayed ->
                [true] الآن على { $cell }
               *[false] على { $cell }
            }
    }
mail-note-goal =
    الوصول إلى النهاية في { $turns ->
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    }
mail-note-catchers = ما زال بإمكان { $names } التفوق على ذلك
mail-note-place =
    { $place ->
        [1] الفوز باللعبة
       *[other] في { place-ordinal }
    }
mail-note-invited = الدعوة مرسلة
mail-note-autopilot = اللعب تلقائي

mail-invitation-tag = دعوة
mail-invitation-heading = دعوة لك من { $host } إلى لعبة { game-title }
mail-invitation-heading-no-host = دعوة لك إلى لعبة { game-title }
mail-invitation = أهلًا يا { $name }. لك مقعد معنا. تصلك رسالة حين يأتي دورك، ولا حاجة إلى حساب أو كلمة مرور.
mail-invitation-ignore = إن لم تكن لديك رغبة في اللعب، فيكفي تجاهل هذه الرسالة، ولن نراسلك عن هذه اللعبة مرة أخرى.
mail-invitation-button = فتح الدعوة
mail-link-tag = رابط جديد
mail-link-heading = إليك رابطك الجديد
mail-link = استُبدل رابطك إلى هذه اللعبة بقرار من المضيف. روابط الرسائل السابقة لم تعد تعمل.
mail-on-heading = ستصلك الرسائل من جديد
mail-on-again = إليك رابطك إلى هذه اللعبة. يُرجى استخدامه، فربما تغيّر الرابط القديم أثناء إيقاف رسائلك.
mail-moving-heading = هل هذا عنوانك يا { $name }؟
mail-moving-why = تعذّر تسليم الرسائل الخاصة بمقعدك في هذه اللعبة، فوصلنا هذا العنوان البديل من المضيف.
mail-moving-how = عند فتح اللعبة بهذا الرابط، تصل رسائلها إلى هنا ويتوقف رابطك القديم. إن لم تكن هذه الرسالة لك، فيكفي تجاهلها.

mail-turn-tag = دورك
mail-turn-heading =
    { $isGuest ->
        [true] حان دور { $name }
       *[false] حان دورك يا { $name }
    }
mail-reminder-tag = تذكير
mail-reminder-heading =
    { $isGuest ->
        [true] ما زال الدور دور { $name }
       *[false] ما زال دورك في انتظارك يا { $name }
    }
mail-result-tag = النتيجة
mail-result-won =
    { $isReader ->
        [true] مبروك، لقد فزت!
       *[false] الفوز من نصيب { $name }!
    }
mail-result-no-winner = انتهت اللعبة بلا فائز
mail-result-why =
    { $reason ->
        [last-seat] انتهت اللعبة، إذ لم تبقَ فيها إلا قطعة واحدة.
        [host] انتهت اللعبة قبل اكتمالها بقرار من المضيف.
        [abandoned] غادر الجميع هذه اللعبة، فأُوقفت.
        [turn-limit] أوقف الخادم هذه اللعبة، لأنها بلغت أقصى عدد من الأدوار.
       *[finish] وبهذا انتهت اللعبة.
    }
mail-result-host-deleted = حُذف حساب المضيف، ولن تُلعب هذه اللعبة.
mail-result-rematch = يمكنك طلب لعبة ثانية من صفحتها.
mail-result-button = عرض النتيجة

mail-confirm-subject = تأكيد عنوانك في Ladderpost
mail-confirm-heading = هل هذا عنوانك؟
mail-confirm-why = أُدخل هذا العنوان لحساب «{ $name }» في لعبة { game-title }. بتأكيده نخبرك حين يأتي دورك، ويمكنك تسجيل الدخول بالبريد.
mail-confirm-button = تأكيد عنواني
mail-confirm-ignore = الرابط صالح لمدة 7 أيام. إن لم يكن الحساب لك، فيكفي تجاهل الرسالة، ولن يصلك شيء عن ألعابه.
mail-sign-in-heading = تسجيل الدخول إلى Ladderpost
mail-sign-in-how = يعمل الرابط مرة واحدة، خلال 15 دقيقة. يُرجى فتحه على الجهاز المراد الدخول منه.
mail-sign-in-button = الدخول باسم { $name }
mail-sign-in-ignore = إن لم يكن هذا الطلب منك، فيكفي تجاهل الرسالة. لن يستطيع أحد الدخول من دون الرابط.
