notice-declined-tag = اعتذار
notice-declined-heading = وصل اعتذار من { $name }
notice-declined = صار المقعد شاغرًا. يمكنك دعوة شخص آخر، أو البدء بمن حضر.
notice-joined-tag = انضمام
notice-joined-heading = انضمام { $name } إلى اللعبة
notice-joined =
    { $hasBegun ->
        [true] شُغل مقعد شاغر، وبدأت اللعبة.
       *[false] شُغل مقعد شاغر. تبدأ اللعبة حين تكتمل المقاعد.
    }
notice-unanswered-tag = بلا رد
notice-unanswered-heading = ما زلنا في انتظار { $names }
notice-unanswered = مرت ثلاثة أيام بلا رد على الدعوة. يمكنك إعادة إرسالها، أو دعوة شخص آخر، أو البدء بمن حضر.
notice-failed-tag = تعذّر التسليم
notice-failed-heading = الرسائل لا تصل إلى { $name }
notice-failed = تعذّر تسليم رسالة عن هذه اللعبة إلى { $address }.
notice-failed-correct = يُرجى التأكد من العنوان، ويمكنك تصحيحه في صفحة اللعبة.
notice-failed-stays = يبقى العنوان كما هو، فهو لا يُستبدل إلا إذا أفاد خادم بريد بأنه غير موجود والمقعد ما زال في اللعبة. سنحاول إرسال الرسالة التالية كالمعتاد.
notice-failed-button = تصحيح العنوان
notice-move-failed-heading = عنوان { $name } الجديد لا يعمل
notice-move-failed = تعذّر تسليم رسائل اللعبة إليه، أو أن اشتراكه ملغى، فأُلغي التغيير. يمكنك إدخال عنوان آخر في صفحة اللعبة.

notice-move-tag = عنوان جديد
notice-move-heading = عنوان جديد من المضيف لمقعد { $name }
notice-move = لم تصل رسائل اللعبة إلى العنوان القديم. ينتقل المقعد إلى العنوان الجديد عند استخدام الرابط المرسَل إليه.
notice-move-cancel =
    { $isReader ->
        [true] إن لم يكن العنوان الجديد لك، فيُرجى فتح اللعبة بالرابط الذي في هذه الرسالة، فيُلغى التغيير.
       *[false] حتى ذلك الحين يعمل الرابط القديم، واستخدامه يلغي التغيير.
    }
notice-forfeited-tag = انتهى الوقت
notice-forfeited-heading =
    { $isGuest ->
        [true] خرجت قطعة { $name } من اللعبة
       *[false] خرجت قطعتك من اللعبة
    }
notice-forfeited = فاتت المهلة، وهذا في قواعد هذه اللعبة يعني الخروج منها.
notice-forfeited-misses = فاتت المهلة ثلاث مرات متتالية، وهذا يعني الخروج من اللعبة.
notice-removed-tag = سحب المقعد
notice-removed-heading = سُحب مقعدك بقرار من المضيف
notice-removed = انتهت مشاركتك في هذه اللعبة، ولن نراسلك عنها بعد الآن.
notice-removed-button = بدء لعبة خاصة بك
notice-deadline-tag = المهلة
notice-deadline-changed = تغيّرت المهلة بقرار من المضيف
notice-deadline-lifted = أُلغيت المهلة بقرار من المضيف
notice-no-host-tag = بلا مضيف
notice-host-deleted = حُذف حساب المضيف
notice-host-left = مغادرة المضيف للعبة
notice-no-host = تستمر اللعبة بلا مضيف، ولها مهلة حتى تنتهي من تلقاء نفسها.
notice-paused-tag = استراحة
notice-paused-heading =
    { $by ->
        [reader] بدأت استراحة بطلب منك
        [host] بدأت استراحة بطلب من المضيف
       *[seat] بدأت استراحة بطلب من { $name }
    }
notice-paused = المهلة والتذكيرات متوقفة حتى { mail-time }. ويبقى اللعب ممكنًا.
notice-resumed-tag = استئناف
notice-resumed-heading = انتهت الاستراحة
notice-rematch-tag = لعبة ثانية
notice-rematch-heading =
    { $by ->
        [reader] لعبة ثانية بطلب منك
        [host] لعبة ثانية بطلب من المضيف
       *[seat] لعبة ثانية بطلب من { $name }
    }
notice-rematch =
    { $isHost ->
        [true] اللوحة والقواعد نفسها. اللعبة في ضيافتك، وتبدأ حين يقبل الآخرون.
       *[false] اللوحة والقواعد نفسها. تصلك دعوتك في رسالة مستقلة.
    }
notice-rematch-button =
    { $isHost ->
        [true] فتح اللعبة الثانية
       *[false] فتح اللعبة السابقة
    }
