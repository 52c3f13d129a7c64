designer-title = تصميم لوحة
designer-fetching = جارٍ تحميل اللوحة
designer-no-board = لا توجد لوحة هنا
designer-no-board-why = أُزيلت اللوحة من هذا الخادم، أو أن رابطها ناقص. يُرجى سؤال من أرسل الرابط.

designer-edit = تعديل
designer-remove = إزالة
designer-cancel = إلغاء
designer-done = تم
designer-print = طباعة
designer-how-many-cells = عدد الخانات
designer-none = لا شيء

designer-has-cells =
    { $count ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $count } خانات
       *[other] { $count } خانة
    }
designer-has-snakes =
    { $count ->
        [one] ثعبان واحد
        [two] ثعبانان
        [few] { $count } ثعابين
        [many] { $count } ثعبانًا
       *[other] { $count } ثعبان
    }
designer-has-ladders =
    { $count ->
        [one] سلم واحد
        [two] سلمان
        [few] { $count } سلالم
        [many] { $count } سلمًا
       *[other] { $count } سلم
    }
designer-has-specials =
    { $count ->
        [one] خانة خاصة
        [two] خانتان خاصتان
        [few] { $count } خانات خاصة
       *[other] { $count } خانة خاصة
    }
designer-has-cards =
    { $count ->
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $count } بطاقات
       *[other] { $count } بطاقة
    }
designer-has-labels =
    { $count ->
        [one] نص واحد
        [two] نصان
        [few] { $count } نصوص
        [many] { $count } نصًا
       *[other] { $count } نص
    }
designer-has-rules = قواعد
designer-has-dice = نرد
designer-contents = { $contents }

designer-tap = لمس خانتين يرسم ثعبانًا أو سلمًا، ولمس خانة يتيح تعديلها.
designer-tap-end = البداية من { $from }. بقي لمس خانة الوصول.
designer-undo = تراجع
designer-heat = خريطة حرارية
designer-heat-hint = كلما زاد احمرار الخانة كثر الوقوف عليها.

designer-more-faults =
    { $count ->
        [one] وخطأ آخر.
        [two] وخطآن آخران.
       *[other] وأخطاء أخرى عددها { $count }.
    }
designer-take-back = التراجع عن ذلك
designer-remedy-chains = السماح بالسلاسل
designer-remedy-one-jump = انتقال واحد فقط
designer-remedy-edge = السماح بذلك
designer-remedy-bounce = الارتداد
designer-remedy-last-cell = النهاية عند آخر خانة
designer-remedy-start = البدء من خارج اللوحة
designer-remedy-dice = استخدام نرد عادي
designer-remedy-trim = إزالة كل ما هو خارج اللوحة
designer-remedy-remove = إزالة

designer-jumps = الثعابين والسلالم ({ $count })
designer-jump-from = من الخانة
designer-jump-to = إلى الخانة
designer-jump-add = إضافة
designer-jump = من { $from } إلى { $to }
designer-jump-remove =
    { $kind ->
        [snake] إزالة الثعبان من { $from } إلى { $to }
       *[ladder] إزالة السلم من { $from } إلى { $to }
    }

designer-cells = النصوص والخانات الخاصة والسم ({ $count })
designer-cell-number = رقم الخانة
designer-cell-edit = تعديل الخانة
designer-note-label = «{ $text }»
designer-note-poison = سم: { $wait }
designer-cell = الخانة { $cell }
designer-cell-label = النص: كلمة أو مسألة أو مهمة
designer-cell-answers = الإجابات الصحيحة
designer-cell-choices = الخيارات
designer-cell-answers-hint = هذان الحقلان لمسابقات الأسئلة. كل إجابة أو خيار في سطر.
designer-too-long = عدد الأحرف { $length }، والحد الأقصى { $most }.
designer-too-many-lines = الحد الأقصى { $max }.
designer-too-few-lines = المطلوب { $min } على الأقل، أو لا شيء.
designer-cell-effect = ماذا يحدث هنا
designer-effect =
    { $kind ->
        [ladder] سلم
        [snake] ثعبان
        [forward] تقدّم
        [back] رجوع
        [wait] انتظار أدوار
        [card] سحب بطاقة
       *[nothing] لا شيء
    }
designer-up-to = صعودًا إلى الخانة
designer-down-to = نزولًا إلى الخانة
designer-how-many-turns = عدد الأدوار
designer-poison = السم: أدوار الانتظار

designer-tasks = المهام ({ $count })
designer-tasks-add-jumps = إضافة ثعابين وسلالم
designer-tasks-repeat =
    { $count ->
        [one] تكرار مهمة في الخانة الفارغة
        [two] تكرار المهام في الخانتين الفارغتين
       *[other] تكرار المهام في الخانات الفارغة ({ $count })
    }
designer-tasks-full = أينما وقفت القطعة وجدت مهمة.
designer-tasks-stranded =
    { $count ->
        [one] لا يمكن لقطعة الوقوف على الخانة { $cells }، فلن تظهر مهمتها في أي سباق.
        [two] لا يمكن لقطعة الوقوف على الخانتين { $cells }، فلن تظهر مهمتاهما في أي سباق.
       *[other] لا يمكن لقطعة الوقوف على الخانات { $cells }، فلن تظهر مهامها في أي سباق.
    }
designer-tasks-move = نقل المهام إلى الأمام
designer-tasks-cut =
    { $count ->
        [one] نص الخانة { $cells } مختصر بعلامة «…» في الصورة. يقرؤه اللاعبون كاملًا، ويظهر كاملًا عند الطباعة.
        [two] نصّا الخانتين { $cells } مختصران بعلامة «…» في الصورة. يقرؤهما اللاعبون كاملين، ويظهران كاملين عند الطباعة.
       *[other] نصوص الخانات { $cells } مختصرة بعلامة «…» في الصورة. يقرؤها اللاعبون كاملة، وتظهر كاملة عند الطباعة.
    }
designer-more-cells = غيرها ({ $count })

designer-cards = البطاقات ({ $count })
designer-cards-unused = لا توجد بعد خانة لسحب البطاقات. يمكنك لمس خانة، ثم «تعديل»، ثم اختيار «سحب بطاقة».
designer-cards-full = أقصى عدد للبطاقات { $most }.
designer-card = البطاقة { $number }
designer-card-add = إضافة بطاقة
designer-card-edit = تعديل البطاقة { $number }
designer-card-remove = إزالة البطاقة { $number }
designer-card-text = نص البطاقة
designer-card-piece = القطعة
designer-card-stays = تبقى في مكانها
designer-card-forward = تتقدم
designer-card-back = ترجع
designer-card-turns = أدوار الانتظار

designer-generator = لوحة تلقائية
designer-generate = إنشاء
designer-generate-kind = نوع اللوحة
designer-difficulty =
    { $kind ->
        [easy] سهلة
        [hard] صعبة
        [length] بطول محدد
       *[medium] متوسطة
    }
designer-generate-turns = متوسط عدد الأدوار
designer-generate-keep = إبقاء ثعابيني وسلالمي
designer-generate-keep-hint = النصوص والخانات الخاصة والبطاقات والإعدادات تبقى دائمًا.
designer-generated = في اللوحة الآن { $contents }.
designer-generated-nothing = ليس في اللوحة الآن ثعابين ولا سلالم.
designer-generated-undo = زر «تراجع» يعيد ما كان فيها: { $contents }.

designer-import = استيراد أسئلة أو لوحة
designer-import-file = اختيار ملف، مثل جدول فيه عمودا «السؤال» و«الإجابة»
designer-import-paste = أو لصق قائمة، أو خلايا من جدول بيانات
designer-import-example =
    السؤال,الإجابة
    كم يساوي 2 × 7؟,14
designer-import-read = قراءة
designer-imported = قُرئت اللوحة: { $contents }.
designer-imported-undo = زر «تراجع» يعيد ما كان قبلها: { $contents }.
designer-import-more = وهناك المزيد ({ $count }).
designer-import-allow = { $remedy }، وإعادة القراءة
designer-import-size = كم عدد الخانات كلها؟
designer-import-again = إعادة القراءة
designer-import-ask = هل نستبدل ما لديك؟
designer-import-loses = سيصبح في اللوحة { $contents }، وسيضيع منها: { $lost }.
designer-import-replace = استبدال
designer-import-charset = أيٌّ من هذه مكتوب بشكل صحيح؟
designer-charset-windows-1252 = أوروبا الغربية
designer-charset-windows-1250 = أوروبا الوسطى
designer-charset-windows-1251 = السيريلية
designer-charset-windows-1256 = العربية
designer-charset-gbk = الصينية المبسطة
designer-charset-big5 = الصينية التقليدية
designer-charset-shift-jis = اليابانية
designer-charset-euc-kr = الكورية
designer-charset-windows-1253 = اليونانية
designer-charset-windows-1254 = التركية
designer-charset-windows-1255 = العبرية
designer-charset-windows-1257 = لغات البلطيق
designer-charset-windows-1258 = الفيتنامية
designer-charset-windows-874 = التايلاندية
designer-charset-macintosh = غربية، من جهاز ماك
designer-charset-utf-16le = يونيكود، البايت الأدنى أولًا
designer-charset-utf-16be = يونيكود، البايت الأعلى أولًا

designer-settings = الحجم والإعدادات
designer-size = الحجم
designer-shape = الشكل
designer-shape-offer = عدد آخر من الخانات، أو شكل آخر
designer-shape-change = خانات الصف: { $columns }. تغيير الشكل
designer-shape-cells = مجموع الخانات
designer-shape-columns = خانات الصف
designer-chains = السلاسل: انتقال ينتهي حيث يبدأ آخر
designer-chains-choice =
    { $chains ->
        [follow] المتابعة حتى آخرها
        [once] الانتقال الأول فقط
       *[reject] غير مسموح بها
    }
designer-edges = الأطراف
designer-edges-choice =
    { $edges ->
        [open] مفتوحة: يجوز أن يبدأ سلم من الخانة 1
        [strict] إبقاء الخانتين الأولى والأخيرة خاليتين
       *[no-start] لا شيء يبدأ من الخانة 1
    }
designer-clear = مسح اللوحة
designer-rules = القواعد والنرد
designer-faces = عدد وجوه النرد
designer-special-dice = جاءت هذه اللوحة بنرد خاص. تحويله إلى نرد عادي

designer-report = كم تطول اللعبة
designer-report-faulty = يمكن حساب ذلك حين تخلو اللوحة من الأخطاء.
designer-report-endless = قد تطول اللعبة أدوارًا أكثر من أن تُحصى.
designer-report-capture = هذه الأرقام لقطعة تلعب وحدها. وإرجاع القطع بعضها بعضًا يطيل اللعبة.
designer-report-scripted = نرد هذه اللوحة مبرمج، أما الأرقام فلنرد يُرمى عشوائيًا.
designer-figure-mean = { $figure } من الأدوار في المتوسط
designer-figure-fewest =
    { $count ->
        [few] { $figure } رميات في أفضل حال
       *[other] { $figure } رمية في أفضل حال
    }
designer-figure-most =
    { $count ->
        [few] { $figure } أدوار تكفي 9 ألعاب من 10
        [many] { $figure } دورًا تكفي 9 ألعاب من 10
       *[other] { $figure } من الأدوار تكفي 9 ألعاب من 10
    }
designer-chart = احتمال وصول لاعب واحد إلى النهاية في كل دور.
designer-chart-median = { designer-chart } يصل النصف بحلول الدور { $turn }.
designer-chart-axis = أدوار لاعب واحد حتى النهاية

designer-finish = حين تصبح جاهزة
designer-name = اسم اللوحة
designer-play-it = اللعب عليها
designer-race = تنظيم سباق
designer-race-named = تنظيم سباق على { $name }
designer-sheet = تنزيل بصيغة CSV
designer-save = حفظ
designer-faulty = اللوحة التي فيها خطأ لا يمكن حفظها أو اللعب عليها أو طباعتها. يحتفظ بها هذا الجهاز حتى إصلاحها.
designer-saved = حُفظت في «{ designer-boards }».
designer-saved-beside = حُفظت في «{ designer-boards }»، ومعها اللوحة التي صُنعت منها.
designer-delete-earlier = حذف اللوحة السابقة
designer-sign-up = المتابعة للحفظ أو اللعب

designer-boards = لوحاتي
designer-boards-counted = { designer-boards } ({ $count })
designer-boards-empty = ستظهر هنا لوحاتك المحفوظة.
designer-new = لوحة جديدة
designer-unnamed = لوحة بلا اسم
designer-unsaved = غير محفوظة
designer-copy-name = نسخة من { $name }
designer-copy-unnamed = نسخة من لوحة
designer-play = لعب
designer-play-named = لعب على { $name }
designer-open = فتح
designer-open-named = فتح { $name }
designer-open-draft-named = فتح المسودة { $name }
designer-copy = نسخ
designer-copy-named = نسخ { $name }
designer-print-named = طباعة { $name }
designer-delete = حذف
designer-delete-named = حذف { $name }
designer-delete-question = هل نحذف «{ $name }»؟ لن تُستخدم في ألعاب جديدة، وتستمر الألعاب الجارية عليها.
designer-discard = إتلاف
designer-discard-named = إتلاف المسودة { $name }
designer-discard-question = هل نتلف «{ $name }»؟ لم تُحفظ، ولا يمكن استعادتها.

designer-print-faulty = في هذه اللوحة خطأ. يُرجى إصلاحه قبل الطباعة.
designer-print-labels = النصوص كاملة
designer-print-choices = ({ EITHER($choices) })
designer-print-cards = بطاقات للقص
designer-print-cards-how = عند خانة البطاقة تُسحب بطاقة ويُنفَّذ ما فيها، ثم تُعاد وتُخلط البطاقات.
