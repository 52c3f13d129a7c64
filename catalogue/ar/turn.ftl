turn-on-behalf = جاءت الرمية من المضيف نيابة عن { $name }.
turn-aborted = انتهت اللعبة بقرار من المضيف.
turn-resigned = انسحبت قطعة { $name }.
turn-taken-out = خرجت قطعة { $name } من اللعبة بقرار من المضيف.
turn-missed-too-many = خرجت قطعة { $name } من اللعبة لفوات المهلة ثلاث مرات متتالية.
turn-skipped =
    { $missed ->
        [true]
            فاتت المهلة، فضاع على { $name } { $lost ->
                [one] دور
                [two] دوران
                [few] { $lost } أدوار
                [many] { $lost } دورًا
               *[other] { $lost } دور
            }.
       *[false] كان على { $name } الانتظار هذا الدور.
    }
turn-forfeited =
    { $missed ->
        [true] خرجت قطعة { $name } من اللعبة لفوات المهلة.
       *[false] بدأت اللعبة من دون { $name }.
    }
turn-label = مكتوب في الخانة { $cell }: «{ $text }».
turn-can-catch = ما زال بإمكان { $catchers } اللحاق بقطعة { $name }.
turn-placed =
    { $place ->
        [1] الفوز من نصيب { $name }.
       *[other] حلّت قطعة { $name } في { place-ordinal }.
    }

turn-throw =
    { $by ->
        [autopilot] قطعة { $name }، باللعب التلقائي، { $steps }.
        [deadline] قطعة { $name }، بعد فوات المهلة، { $steps }.
       *[other] قطعة { $name } { $steps }.
    }
turn-next-throw = بعدها، قطعة { $name } { $steps }.

step-rolled = حصلت على { $roll }
step-rolled-dice = حصلت على { $roll } ({ $faces })
step-moved = تقدمت إلى { $cell }
step-snake = انزلقت على الثعبان من { $from } إلى { $to }
step-ladder = صعدت السلم من { $from } إلى { $to }
step-overshoot = بقيت على { $cell } لأنها تحتاج إلى { $needed } بالضبط
step-bounce = ارتدت من { $from } إلى { $to }
step-enter = دخلت اللوحة عند { $to }
step-no-entry = لم تستطع دخول اللوحة
step-special =
    { $way ->
        [forward] دُفعت إلى الأمام من { $from } إلى { $to }
        [back] أُرجعت من { $from } إلى { $to }
       *[none] وقفت على الخانة الخاصة { $from }
    }
step-card =
    { $way ->
        [forward] سحبت بطاقة «{ $text }» عند { $from } فتقدمت إلى { $to }
        [back] سحبت بطاقة «{ $text }» عند { $from } فرجعت إلى { $to }
       *[none] سحبت بطاقة «{ $text }» عند { $from }
    }
step-hold = عليها { push-wait }
step-capture = أعادت قطعة { $captured } إلى البداية
step-bonus = كسبت فرصة أخرى للرمي
step-bonus-limit =
    { $ending ->
        [forfeit-turn]
            { $cell ->
                [0] خسرت الدور كله لتجاوز حد الرميات الإضافية فعادت إلى البداية
               *[other] خسرت الدور كله لتجاوز حد الرميات الإضافية فعادت إلى { $cell }
            }
        [restart] عادت إلى البداية لتجاوز حد الرميات الإضافية
       *[end-turn] نفدت رمياتها
    }
step-finish =
    { $place ->
        [1] فازت
       *[other] حلّت في { place-ordinal }
    }
step-at-goal = بلغت النهاية
step-goal =
    بلغت النهاية في { $turns ->
        [one] دور واحد
        [two] دورين
        [few] { NUMBER($turns) } أدوار
        [many] { NUMBER($turns) } دورًا
       *[other] { NUMBER($turns) } دور
    }
