ui-yes = نعم
ui-no = لا، رجوع
ui-copy = نسخ
ui-copied = تم النسخ
ui-remove = إزالة
ui-name = الاسم
ui-email = البريد الإلكتروني
ui-loading = جارٍ التحميل…
ui-try-again = إعادة المحاولة
ui-new-game = بدء لعبة جديدة
ui-day-and-time = { DATETIME($time, weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
ui-fetching-game = جارٍ تحميل اللعبة
ui-no-game = لا توجد لعبة هنا
ui-no-game-why = أُزيلت اللعبة من هذا الخادم، أو أن رابطها ناقص. يُرجى سؤال من أرسل الرابط.

ui-advice-text = يُرجى كتابة نص مقروء، في سطر واحد.
ui-advice-email = يُرجى كتابة عنوان واحد كامل، مثل ada@example.org.
ui-advice-datetime-local = لا يمكن استخدام هذا الوقت هنا.
ui-advice-number = لا يمكن استخدام هذا الرقم هنا.

ui-unreachable = تعذّر الوصول إلى الخادم. يُرجى التحقق من الاتصال، ثم إعادة المحاولة.
ui-no-storage = لن يتذكرك هذا المتصفح. يُرجى السماح له بحفظ بيانات هذا الموقع، ثم إعادة المحاولة.
ui-try-later = يُرجى المحاولة لاحقًا.

ui-open-seat = مقعد شاغر
ui-invited-seat = شخص ما
ui-game-of = لعبة { $name }
ui-game-among = { $names }
ui-other-names =
    { $count ->
        [one] شخص آخر
       *[other] { $count } من اللاعبين
    }
ui-started-with-open-seat = بدأت اللعبة وفيها مقعد لم يشغله أحد.

headline-waiting = في انتظار اللاعبين
headline-invited = لديك دعوة
headline-your-turn = دورك يا { $name }
headline-waiting-for = في انتظار { $names }
headline-paused = استراحة، وفي انتظار { $names }
headline-computer = الحاسوب يرمي النرد
headline-all-done = لم يبقَ دور لأحد هنا
headline-out = أنت خارج هذه اللعبة
headline-at-goal = وصلت إلى النهاية
headline-placed = جئت في { place-ordinal }
headline-stopped = أُوقفت هذه اللعبة
headline-you-won = لقد فزت يا { $name }!
headline-won = الفوز من نصيب { $name }

absence-paused = استراحة بطلب من { $name } حتى { ui-day-and-time }.
absence-paused-by-host = استراحة بطلب من المضيف حتى { ui-day-and-time }.
absence-reason = السبب: «{ $reason }»
absence-autopilot =
    { $count ->
        [one] اللعب التلقائي مفعّل لمقعد { $names }.
        [two] اللعب التلقائي مفعّل لمقعدي { $names }.
       *[other] اللعب التلقائي مفعّل لمقاعد { $names }.
    }

host-news-failed = تعذّر تسليم البريد إلى { $name }.
host-news-saved = هذا الخادم لا يرسل بريدًا، فلا يصل شيء إلى { $name }.
host-news-delayed = تأخر البريد إلى { $name }، وسنعيد المحاولة.
host-news-unsubscribed = الرسائل متوقفة بطلب من { $name }، فلا تُرسَل أخبار هذه اللعبة.
host-news-declined = وصل اعتذار من { $name } عن اللعب.
ui-download-picture = تنزيل الصورة
ui-board-version = { $name } ({ $number })
ui-board-standard = الأساسية
ui-board-milton-bradley = ميلتون برادلي
