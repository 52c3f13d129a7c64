replay-tab = إعادة العرض
replay-back-to-game = العودة إلى اللعبة
replay-stops-short = يتوقف العرض قبل آخره: الدور { $turn } مفقود أو تالف على الخادم. زر «تحقق» أدناه يوضح أكثر.
replay-at-start = البداية
replay-at-turn = الدور { $turn } من { $turns }
replay-at-turn-in-round = الدور { $turn } من { $turns }، في الجولة { $round }
replay-no-rolls = لم يرمِ أحد النرد بعد.
replay-slider = الدور
replay-turn = الدور { $turn }
replay-back = السابق
replay-next = التالي
replay-play = تشغيل
replay-pause = إيقاف

odds-title = فرص الفوز
odds-chart = فرصة فوز كل لاعب، دورًا بعد دور. في القائمة أدناه أرقام الدور المختار.
odds-none-capture = لا يمكن حساب الفرص في لعبة تُرجع فيها القطع بعضها بعضًا.
odds-none-too-many = لا يمكن حساب الفرص هنا: احتمالات سير هذه اللعبة كثيرة جدًا.
odds-start = البداية
odds-as-of = حسب الوضع بعد الدور { $turn }.
odds-exactly = { PERCENT($share) }
odds-under = أقل من { PERCENT($share) }
odds-over = أكثر من { PERCENT($share) }

luck-title = حظ النرد
luck-about = كم مرة ظهر كل رقم. الخط المتقطع هو متوسط النرد العادل، وكثيرًا ما تبتعد عنه اللعبة الواحدة.
luck-throws = الرميات: { NUMBER($throws) }
luck-jumps = السلالم: { NUMBER($ladders) }، الثعابين: { NUMBER($snakes) }
luck-chart = { $counts }. النرد العادل يعطي { NUMBER($fair, minimumFractionDigits: 1, maximumFractionDigits: 1) } لكل رقم.
luck-face =
    الرقم { $face }: { $count ->
        [zero] لم يظهر
        [one] مرة واحدة
        [two] مرتان
        [few] { NUMBER($count) } مرات
       *[other] { NUMBER($count) } مرة
    }

verify-title = هل كان النرد عادلًا؟
verify-about = خُتم النرد قبل الرمية الأولى. يستطيع متصفحك مطابقة كل رمية مع ذلك الختم، ومطابقة هذه الصفحة مع الرميات.
verify-receipt = إيصال من إحدى الرسائل، إن كان لديك
verify-no-receipt = هذا ليس إيصالًا كاملًا، فلم يُفحص شيء. الإيصال رقم، ثم نقطتان، ثم 64 حرفًا ورقمًا. يُرجى لصقه من جديد، أو ترك الحقل فارغًا.
verify-button = تحقق
verify-download = تنزيل السجل
verify-download-csv = تنزيل كجدول بيانات (CSV)
verify-holds = هذه اللعبة سليمة.
verify-holds-so-far = هذه اللعبة سليمة حتى الآن.
verify-throws-right = كل رمية تطابق الختم، وكل حركة صحيحة وكما تعرضها هذه الصفحة (عدد الأدوار: { NUMBER($turns) }).
verify-moves-right = كل حركة صحيحة، وكما تعرضها هذه الصفحة (عدد الأدوار: { NUMBER($turns) }).
verify-dice-later = يمكن فحص النرد بعد انتهاء اللعبة.
verify-gone-on = لُعبت أدوار جديدة ({ NUMBER($turns) }) منذ فتح هذه الصفحة. يُرجى إعادة تحميلها.
verify-receipts =
    { $receipts ->
        [0] ليس في هذا المتصفح إيصالات للمقارنة.
        [one] وهي تطابق الإيصال الذي حفظه هذا المتصفح لرمياتك.
        [two] وهي تطابق الإيصالين اللذين حفظهما هذا المتصفح لرمياتك.
       *[other] وهي تطابق الإيصالات التي حفظها هذا المتصفح لرمياتك، وعددها { NUMBER($receipts) }.
    }
verify-receipt-matches =
    { $turn ->
        [0] إيصال إعداد اللعبة مطابق.
       *[other] إيصال الدور { $turn } مطابق.
    }
verify-no-audit = لم تصل نتيجة من فحص الخادم لبياناته.
verify-caveat-loaded = كان النرد منحازًا: بعض الأرقام يظهر أسهل من غيره.
verify-caveat-scripted = كان النرد مبرمجًا: كل الرميات محددة مسبقًا من المضيف.
verify-caveat-manual = كان النرد يدويًا: رمى اللاعبون نردًا حقيقيًا، فكل رمية هي كما أبلغوا عنها.

verify-choices = هل كان بإمكان أحد اختيار رمياته؟
verify-could-not-pick =
    { $sentSeeds ->
        [true] لم يكن بإمكان { $name } اختيار أي رمية بعد الرمية الأولى.
       *[false] لم يكن بإمكان { $name } اختيار أي رمية.
    }
verify-could-pick = كان بإمكان { $name } اختيار الرمية في { NUMBER($count) } من الأدوار بعد الرمية الأولى.
verify-no-accusation = وجود الفرصة لا يعني أن أحدًا استغلها. فاللعب بالبريد، أو من جهاز آخر، أو ببرنامج آخر، يبدو بالشكل نفسه.
verify-first-roll = في الرمية الأولى اختيار دائمًا، ويبقى أثره حتى يخلط لاعب على جهاز آخر النرد بشيء سري.
verify-no-other-stirred = لم يخلط أي لاعب آخر النرد بعد رمية { $name } الأولى، فربما حدد ذلك الاختيار وحده كل الرميات بعدها.
verify-nobody-stirred = لم يخلط أي لاعب النرد، فكان بإمكان إدارة الخادم معرفة كل الرميات أو اختيارها منذ البداية.
verify-who-gains = لا يستفيد من اختيار كهذا إلا من يستطيع قراءة بيانات الخادم.
verify-other-choices = لمن يستطيع قراءة بيانات الخادم، هذه اختيارات أيضًا:
verify-left-to-autopilot = عدد الأدوار التي لُعبت تلقائيًا عن { $name }: { NUMBER($count) }.
verify-left-to-deadline = عدد الأدوار التي فاتت مهلتها على { $name }: { NUMBER($count) }.
verify-round-order = في كل جولة اختار اللاعبون متى يرمون، وترتيبهم يغيّر الرميات.
verify-luck = كم كان نصيب الحظ من الفوز؟
verify-finished-in =
    بلغت قطعة { $name } النهاية في { $count ->
        [one] دور واحد
        [two] دورين
        [few] { NUMBER($count) } أدوار
        [many] { NUMBER($count) } دورًا
       *[other] { NUMBER($count) } دور
    }.
verify-chance = بالحظ وحده، يصل اللاعب بهذه السرعة أو أسرع في نحو { PERCENT($chance) } من الألعاب.
verify-chance-one-in = بالحظ وحده، يصل اللاعب بهذه السرعة أو أسرع في لعبة واحدة من كل { NUMBER($games, maximumSignificantDigits: 2) } تقريبًا.
verify-chance-tiny = بالحظ وحده، يصل اللاعب بهذه السرعة أو أسرع في أقل من لعبة واحدة من كل مليار.

verify-imposed = لا يستطيع أي سجل إثبات أن ما يلي كان منصفًا:
verify-open-seat = مقعد لم يشغله أحد
verify-skipped =
    تخطت اللعبة قطعة { $name } لفوات المهلة في { $count ->
        [one] الدور
        [two] الدورين
       *[other] الأدوار
    } { $turns }.
verify-put-out =
    { $byHost ->
        [true] أُخرجت قطعة { $name } من اللعبة بقرار من المضيف في الدور { $turns }.
       *[false] أُخرجت قطعة { $name } من اللعبة لفوات المهلة في الدور { $turns }.
    }
verify-unreadable = تعذّرت قراءة السجل، فلم يُفحص شيء.
verify-invalid = هذا السجل غير سليم.
verify-different = هذه الصفحة لا تعرض اللعبة التي في السجل.
verify-audit-fails = السجل سليم، لكن فحص الخادم يُظهر أن بياناته المخزنة قد غُيّرت.
verify-more-differences =
    { $count ->
        [one] واختلاف آخر.
        [two] واختلافان آخران.
       *[other] واختلافات أخرى عددها { NUMBER($count) }.
    }
verify-advice = يُرجى تنزيل السجل وعرضه على إدارة هذا الخادم.
verify-technical = ما ينبغي إبلاغهم به
verify-at-turn = الدور { $turn }: { $finding }
verify-found-bad-setup = لا يمكن أن تُلعب أي لعبة بهذه اللوحة مع هذه القواعد.
verify-found-bad-seed = هذا ليس النرد الذي خُتم.
verify-found-missing-turn = مفقود من السجل.
verify-found-illegal-turn = القواعد لا تسمح به.
verify-found-wrong-dice = فيه رميات أو بطاقات غير التي يعطيها النرد.
verify-found-wrong-move = لم تذهب إحدى القطع إلى حيث تقودها رميتها.
verify-found-wrong-hash = غُيّر بعد أن لُعب.
verify-found-wrong-state = الفائز أو الوضع المخزن ليس ما تؤدي إليه الأدوار.
verify-found-wrong-receipt = الإيصال غير مطابق. إما أنه من لعبة أخرى، وإما أن سجل هذه اللعبة غُيّر بعده.

differs-game = السجل للعبة أخرى.
differs-seal = ختم النرد هنا غير الذي في السجل.
differs-seed = انتهت اللعبة، لكن السجل لا يفتح ختم نردها.
differs-players = عدد اللاعبين في هذه الصفحة { $shown }، وفي السجل { $recorded }.
differs-board = اللوحة في هذه الصفحة ليست التي في السجل.
differs-rules = القواعد في هذه الصفحة ليست التي في السجل.
differs-dice = النرد في هذه الصفحة ليس الذي في السجل.
differs-winner = الفوز في هذه الصفحة من نصيب { $shown }، وفي السجل من نصيب { $recorded }.
differs-no-winner-shown = لا فائز في هذه الصفحة، لكن الفوز في السجل من نصيب { $recorded }.
differs-no-winner-recorded = الفوز في هذه الصفحة من نصيب { $shown }، لكن لا فائز في السجل.
differs-over = تقول هذه الصفحة إن اللعبة انتهت، لكن السجل يتوقف قبل نهايتها.
differs-not-over = تقول هذه الصفحة إن اللعبة مستمرة، لكنها منتهية في السجل.
differs-ending = انتهت اللعبة في السجل بطريقة غير التي في هذه الصفحة.
differs-to-play = تقول هذه الصفحة إن الدور دور { $name }، والسجل لا يقول ذلك.
differs-length = عدد الأدوار في هذه الصفحة { $shown }، وفي السجل { $recorded }.
differs-cells = حركة الدور { $turn } هنا من الخانة { $shownFrom } إلى { $shownTo }، وفي السجل من { $from } إلى { $to }.
differs-throws = رميات الدور { $turn } أو حركاته هنا غير التي في السجل.
differs-receipt = إيصال الدور { $turn } أو وقته هنا غير الذي في السجل.
differs-place =
    قطعة { $name } هنا { $shown ->
        [0] بلا مركز
       *[other] في المركز { $shown }
    }، لكنها في السجل { $recorded ->
        [0] بلا مركز
       *[other] في المركز { $recorded }
    }.
differs-cell = قطعة { $name } هنا على الخانة { $shown }، وفي السجل على { $recorded }.
differs-status = تختلف هذه الصفحة عن السجل في بقاء { $name } في اللعبة.
differs-skips = عدد أدوار الانتظار على { $name } هنا { $shown }، وفي السجل { $recorded }.
differs-name = اسم { $name } مختلف في السجل.
differs-odds = فرص الفوز بعد الدور { $turn } ليست التي يعطيها السجل.
