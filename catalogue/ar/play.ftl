play-dead-link = لم يعد لهذا الرابط مقعد. للعب، يُرجى فتح أحدث رسالة عن هذه اللعبة، أو طلب رابط جديد من المضيف.
play-offline = انقطع الاتصال باللعبة. لم يضع شيء، وستُحدَّث الصفحة تلقائيًا.
play-tab-your-turn = دورك
play-prompt = ما يحدث الآن
play-rolling = رمية { $name }…
play-you-host = اللعبة في ضيافتك
play-you-watch = وضع المشاهدة
play-you-are = أنت { $name }
play-here = اللاعبون هنا: { $count }
play-restored = استُعيدت هذه اللعبة من نسخة احتياطية، وربما انكشف سر نردها منذ ذلك الحين. لذا لم تعد أجهزة اللاعبين تخلط النرد، حتى لا يستطيع أحد اختيار رميته.
play-story = ما حدث
play-replay-turns = إعادة عرض كل الأدوار

roll-button = رمي النرد
roll-real-dice = ماذا ظهر على نردك؟ مع الرميات الإضافية إن وُجدت.
roll-wrong-throws = هذا ليس دورًا واحدًا كاملًا. يُرجى كتابة ما ظهر على كل نرد، من 1 إلى { $faces }، مع كل رمية إضافية تمنحها القواعد، بلا زيادة.
roll-for = الرمي عن { $name }
roll-for-question = مقعد { $name } لا يُلعب من هذه الشاشة. هل نرمي عنه رغم ذلك؟ سيرى الجميع أن الرمية منك.
roll-aim =
    { $inRounds ->
        [true] الفوز لمن يبلغ { $goal } بأقل عدد من الأدوار.
       *[false] الفوز لأول من يبلغ { $goal }.
    }
roll-round = الجولة { $round }
roll-round-owed =
    الجولة { $round } ({ $turns ->
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    })
roll-can-catch = ما زال بإمكان { $names } اللحاق بقطعة { $leader }.
roll-none-can-catch = لا أحد قريب بما يكفي للحاق بقطعة { $leader }، وستفوز بعد لعب الأدوار الأخيرة.
roll-time-left = الوقت الباقي: { DURATION($seconds) }
roll-clock-waits = يبدأ عدّ الوقت حين يلعب أحد.
roll-time-up = انتهى الوقت

waiting-seat-lost = لم يعد لك مقعد في هذه اللعبة.
waiting-for-invited =
    { $named ->
        [0] تبدأ اللعبة بعد موافقة كل المدعوين.
       *[other] تبدأ اللعبة بعد موافقة { $names }.
    }
waiting-for-open =
    تبدأ اللعبة بعد انضمام { $open ->
        [one] شخص آخر
        [two] شخصين آخرين
        [few] { $open } أشخاص آخرين
       *[other] { $open } شخصًا آخر
    }.
waiting-for-both =
    تبدأ اللعبة بعد { $named ->
        [0] موافقة كل المدعوين
       *[other] موافقة { $names }
    } وانضمام { $open ->
        [one] شخص آخر
        [two] شخصين آخرين
        [few] { $open } أشخاص آخرين
       *[other] { $open } شخصًا آخر
    }.
waiting-share = يمكنك إرسال هذا الرابط إلى أحد
waiting-leave = مغادرة اللعبة
waiting-leave-question = هل نخلي مقعدك في هذه اللعبة؟
waiting-host-may-close = يمكنك إغلاق هذه الصفحة. إن كان في { $account } عنوان مؤكَّد، فسنراسلك بكل جديد.
waiting-account = حسابك
waiting-start = البدء بمن حضر
waiting-start-question = هل نبدأ الآن؟ من ليس جاهزًا سيبقى خارج هذه اللعبة.
waiting-invitation =
    { $count ->
        [0] هيا إلى لعبة السلم والثعبان.
       *[other] هيا إلى لعبة السلم والثعبان مع { $names }.
    }
waiting-accept = قبول
waiting-decline = لا، شكرًا
waiting-join = انضمام
waiting-join-as = الانضمام باسم { $name }
waiting-no-seat = لم يعد هنا مقعد شاغر لك.

ending-places = المراكز
ending-replay = إعادة العرض وفحص النرد
ending-host-gone = أُلغيت بقرار من المضيف، أو حُذف حساب المضيف.
ending-stopped = أُوقفت بقرار من المضيف.
ending-called-off = أُلغيت قبل أن تبدأ بقرار من المضيف.
ending-abandoned = لم يبقَ أحد ليلعبها.
ending-turn-limit = بلغت اللعبة أقصى عدد مسموح به من الأدوار.
ending-last-seat = لم يبقَ أحد آخر للعب.
ending-play-again = اللعب مرة أخرى
ending-enter-rematch = إلى اللعبة الثانية
ending-watch-rematch = مشاهدة اللعبة الثانية

farewell-declined = وصلنا اعتذارك
farewell-left = غادرت اللعبة
farewell-erased = مُحيت بياناتك
farewell-seat-free = صار مقعدك متاحًا لغيرك، وهذا ظاهر للمضيف. يمكنك إغلاق هذه الصفحة.
farewell-all-gone = أُزيل اسمك وعنوانك ورابطك من هذه اللعبة. يمكنك إغلاق هذه الصفحة.
farewell-home = إلى الألعاب
farewell-look = مشاهدة اللعبة

seats-title = اللاعبون
seats-computer = حاسوب
seats-autopilot = لعب تلقائي
seats-remove = إزالة { $name }
seats-remove-question = هل نخرج { $name } من هذه اللعبة؟ سيصبح المقعد متاحًا لكل من لديه رابط اللعبة.
seats-free = شاغر
seats-invited = الدعوة مرسلة
seats-not-reached = تعذّر التواصل
seats-ready = على استعداد
seats-out =
    { $why ->
        [taken-out] خروج بقرار من المضيف
        [deadline] خروج: فاتت المهلة
        [misses] خروج: فاتت المهلة ثلاث مرات متتالية
        [absent] خروج: غياب عند البداية
       *[resigned] انسحاب
    }
seats-winner = فوز
seats-placed = { place-ordinal }
seats-at-goal = عند النهاية
seats-on-cell =
    { $cell ->
        [0] عند البداية
       *[other] على { $cell }
    }
seats-to-play = حان الدور
seats-yet-to-roll = في انتظار الرمية
seats-misses = { push-wait }
seats-can-win = الفوز ما زال ممكنًا
seats-cannot-win = لم يعد الفوز ممكنًا

chatter-title = دردشة اللاعبين
chatter-earlier = عرض الرسائل السابقة
chatter-host = المضيف
chatter-who = الكتابة باسم
chatter-say = كلمة للاعبين
chatter-send = إرسال
chatter-delete = حذف
chatter-delete-question = هل نحذف «{ $text }» عند الجميع؟ ستبقى في البريد الذي أُرسل من قبل.
chatter-enough = هذا أقصى عدد من الرسائل للاعب الواحد في اليوم.

links-title = روابط للمشاركة
links-title-with-guests = من يلعب وأين
links-invite = دعوة شخص إلى المقعد الشاغر
links-to-join = لمن يريد الانضمام
links-to-watch = لمن يريد المشاهدة
links-plays-here = مقعد { $name } على هذه الشاشة
links-for-guest = رابط { $name } للعب من مكان آخر
links-code = رمز QR لرابط { $name }
links-hand-out = يمكنك إرسال رابط كل ضيف إليه، أو عرض رمزه ليمسحه.
links-done = إلى اللوحة
links-renew = رابط جديد لمقعد { $name }
links-renew-question = هل ننشئ رابطًا جديدًا لمقعد { $name }؟ سيتوقف الرابط القديم.
links-take-out = إخراج { $name }

mailed-invited = دعوة { $name } على العنوان { $email }.
mailed-plays = مقعد { $name } يُلعب بالبريد على العنوان { $email }.
mailed-status-pending = لم تُرسَل آخر رسالة بعد.
mailed-status-sent = أُرسلت آخر رسالة.
mailed-status-saved = هذا الخادم لا يرسل بريدًا.
mailed-status-delayed = آخر رسالة متأخرة.
mailed-status-failed = تعذّر تسليم آخر رسالة.
mailed-status-unsubscribed = وصلنا من هذا العنوان طلب بإيقاف الرسائل.
mailed-address-changing = يصبح عنوان { $name } هو { $email } عند فتح الرابط المرسَل إليه. وحتى ذلك الحين يعمل الرابط القديم.
mailed-use-link = دعوة { $name } برابط بدل البريد
mailed-use-link-question = هل نفتح مقعد { $name } لكل من لديه رابط اللعبة؟ يمكنك بعدها إرسال الرابط بنفسك.
mailed-change-address = تغيير العنوان
mailed-correct = تصحيح الاسم أو العنوان
mailed-invite-again = إعادة إرسال دعوة { $name }
mailed-new-link = إرسال رابط جديد إلى { $name }
mailed-new-link-question = هل نرسل رابطًا جديدًا إلى { $name }؟ سيتوقف الرابط القديم.
mailed-new-link-pending = هل نرسل رابطًا جديدًا إلى { $email }؟ سيتوقف آخر رابط أُرسل إليه.
mailed-new-link-unsubscribed = الرسائل متوقفة بطلب من { $name }، فلا يمكن إرسال شيء قبل إعادة تشغيلها. وسيتوقف الآن الرابط الوحيد لهذا المقعد. هل نتابع؟
mailed-send-invitation = إرسال الدعوة
mailed-send-link = إرسال رابط إلى هذا العنوان
mailed-same-address = هذا هو العنوان الذي تعذّر الإرسال إليه. يُرجى كتابة غيره.
mailed-seat-taken = شُغل هذا المقعد للتو، أو أنه خارج اللعبة.
mailed-address-works = عاد هذا العنوان إلى العمل، أو أن مقعده خارج اللعبة.

how-title = طريقة اللعب
how-overshoot-stay = للوصول إلى النهاية يلزمك الرقم المطلوب تمامًا.
how-overshoot-bounce = الرمية الزائدة ترتد من النهاية إلى الخلف.
how-overshoot-win = للوصول إلى النهاية لا يلزمك الرقم المطلوب تمامًا.
how-jump = من { $from } إلى { $to }
how-each-ladder =
    { $count ->
        [0] لا توجد سلالم.
       *[other] السلالم تصعد بك: { $jumps }.
    }
how-each-snake =
    { $count ->
        [0] لا توجد ثعابين.
       *[other] الثعابين تنزل بك: { $jumps }.
    }

pausing-title = أخذ استراحة
pausing-title-paused = اللعبة في استراحة
pausing-about = لديك سفر أو انشغال؟ في الاستراحة تتوقف المهلة والتذكيرات، ويبقى الرمي متاحًا. وسنخبر الجميع بها.
pausing-may-roll = يبقى الرمي متاحًا للجميع.
pausing-used-up = بقي لك في هذه اللعبة أقل من يوم للاستراحة. يمكنك طلب استراحة من المضيف.
pausing-why = السبب (اختياري، يراه اللاعبون فقط)
pausing-how-long = المدة
pausing-length = { DURATION($seconds) }
pausing-start = بدء الاستراحة
pausing-end = إنهاء الاستراحة
pausing-end-question =
    { $timed ->
        [true] هل ننهي الاستراحة الآن؟ تبدأ المهلة كاملة من جديد لمن عليه الدور.
       *[false] هل ننهي الاستراحة الآن؟
    }

options-for-player = اللعب التلقائي أو الانسحاب
options-for-host = إلغاء اللعبة
options-for-link = بياناتك
options-autopilot-on = تشغيل اللعب التلقائي
options-autopilot-off = إيقاف اللعب التلقائي
options-autopilot-question = هل نرمي عن { $name } من الآن وحتى إيقاف اللعب التلقائي؟
options-autopilot-alone = لا أحد غيرك يرمي النرد، لذا سيكمل اللعب التلقائي هذه اللعبة إلى آخرها فورًا. هل نتابع؟
options-resign = انسحاب
options-resign-question = هل نخرج { $name } من هذه اللعبة نهائيًا؟
options-erase = محو اسمي وعنواني
options-erase-question = هل نخرجك من هذه اللعبة، ونمحو منها اسمك وعنوانك نهائيًا؟
options-stop = إنهاء اللعبة للجميع
options-stop-question = هل ننهي هذه اللعبة للجميع؟ لن يمكن استئنافها.
