race-host-new = تنظيم سباق
race-host-purpose = ما الغرض منه؟
race-host-gate =
    { $gate ->
        [honour] تحدٍّ
        [approval] نشاط للفرق
        [answer] مسابقة أسئلة
       *[none] للمرح فقط
    }
race-host-gate-hint =
    { $gate ->
        [honour] كل متسابق يعلن إنجاز مهمته، ثم يواصل.
        [approval] كل مهمة تحتاج إلى موافقتك أو موافقة مشرفيك.
        [answer] الإجابة الصحيحة تمنح الرمية التالية.
       *[none] تظهر المهام، ولا توقف أحدًا.
    }
race-host-mean =
    يحتاج الوصول إلى نحو { $count ->
        [one] مهمة واحدة
        [two] مهمتين
        [few] { $count } مهام
       *[other] { $count } مهمة
    }.
race-host-no-tasks = ليس في هذه اللوحة مهام.
race-host-add-tasks = إنشاء لوحة من قائمة مهامك أو أسئلتك
race-host-no-answers = ليس في هذه اللوحة إجابات يمكنك استخدامها، فلا يمكن التصحيح. تحتاج مسابقة الأسئلة إلى لوحة خاصة بك فيها إجابات.
race-host-name = اسم السباق
race-host-more = المواعيد والإعفاءات والقواعد
race-host-time =
    { $name ->
        [startsAt] موعد البدء التلقائي (اختياري)
       *[endsAt] موعد الانتهاء التلقائي (اختياري)
    }
race-host-passes = عدد الإعفاءات من المهام لكل متسابق
race-host-exact = الوصول يشترط الرقم المطلوب تمامًا
race-host-exact-hint = الرمية الزائدة ترتد إلى الخلف.
race-host-accents = تجاهل التشكيل والعلامات في الإجابات
race-host-create = إنشاء السباق

race-host-code = رمز الانضمام
race-host-screen = فتح الشاشة الكبيرة
race-host-end =
    { $started ->
        [true] إنهاء السباق
       *[false] إلغاء السباق
    }
race-host-end-question = هل ننهي السباق للجميع؟ لن يرمي أحد بعد ذلك، وتصبح المراكز نهائية.
race-host-joining = الانضمام
race-host-join-link = رابط الانضمام
race-host-toggle-joining =
    { $open ->
        [true] إغلاق الانضمام
       *[false] فتح الانضمام
    }
race-host-replace =
    { $secret ->
        [joinCode] تغيير الرمز
       *[moderatorToken] تغيير رابط المشرفين
    }
race-host-replace-question =
    { $secret ->
        [joinCode] هل نغيّر الرمز؟ سيتوقف الرمز القديم ورابطه، ويبقى من انضموا في السباق.
       *[moderatorToken] هل نغيّر الرابط؟ سيحتاج كل المشرفين إلى الرابط الجديد.
    }
race-host-moderators = المشرفون
race-host-moderators-about = كل من لديه هذا الرابط يرى ما يرسله المتسابقون، ويمكنه قبوله أو رفضه.
race-host-moderator-link = رابط المشرفين
race-host-name-and-times = الاسم والمواعيد
race-host-correct = تصحيح مهمة
race-host-correct-about = تتغير المهمة في هذا السباق فقط، لا في لوحتك.
race-host-which-task = المهمة المراد تصحيحها
race-host-task-field =
    { $name ->
        [answers] الإجابات الصحيحة، تفصل بينها |
        [choices] الخيارات، تفصل بينها |
       *[text] نص المهمة
    }
race-host-chat-about = يمكنك نشر أخبار هذا السباق في قناة أولًا بأول.
race-host-chat-tells = تنشر أخبار سباق واحد.
race-host-chat-remove-question = هل نوقف نشر أخبار السباق في هذه القناة؟
race-host-save = حفظ
race-host-saved = تم الحفظ.

race-host-add-title = إضافة متسابق أو فريق
race-host-add = إضافة
race-host-email = البريد (اختياري)
race-host-added =
    { $byMail ->
        [true] أضفنا { $name }، وسيكون اللعب بالبريد.
       *[false] أضفنا { $name }. بقي تسليم هذا الرابط.
    }
race-host-search = البحث بالاسم
race-host-stuck = الأخطاء: { $count }
race-host-open-task = الخانة { $cell }: { $text }
race-host-close = إغلاق هذه المهمة
race-host-close-question = هل نسمح لقطعة { $name } بالمتابعة من دون إنجاز هذه المهمة؟
race-host-tasks-done = المهام المنجزة: { $count }.
race-host-try =
    { $status ->
        [pending] في الانتظار
        [approved] مقبولة
        [rejected] مرفوضة
        [done] منجزة
        [correct] صحيحة
        [wrong] خاطئة
        [passed] إعفاء
        [closed] أُغلقت بقرارك
       *[unreviewed] لم تُراجَع
    }
race-host-try-note = ملاحظة: { $note }
race-host-show-link = عرض الرابط
race-host-link-of = رابط { $name }
race-host-new-name = الاسم
race-host-rename = تغيير الاسم
race-host-remove-question = هل نزيل { $name }؟ سيتوقف الرابط، ويُمحى الاسم وكل ما أُرسل به.

race-host-queue =
    { $count ->
        [0] لا شيء للمراجعة
       *[other] للمراجعة: { $count }
    }
race-host-queue-about = ما يرسله المتسابقون يظهر هنا تلقائيًا.
race-host-sent = { $name }، على { $cell }
race-host-note = ملاحظة مع الرد (اختيارية)
race-host-approve = قبول
race-host-reject = رفض
race-host-reviewed =
    { $approved ->
        [true] قبلت ما وصل من { $name }.
       *[false] رفضت ما وصل من { $name }.
    }
race-host-reviewed-already = سبق البت في ما وصل من { $name }، فلم يتغير شيء.

race-host-results-so-far = النتائج حتى الآن
race-host-missed = المهام الأكثر أخطاء
race-host-missed-none = لم يخطئ أحد في أي مهمة.
race-host-misses =
    { $tries ->
        [one] الخانة { $cell }: خطأ في محاولتها الوحيدة
       *[other] الخانة { $cell }: المحاولات الخاطئة { $misses } من { $tries }
    }
race-host-csv = تنزيل كل المحاولات (CSV)
race-host-picture = تنزيل الصورة
