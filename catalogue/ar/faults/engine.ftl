game-has-ended = انتهت اللعبة.
    .page = انتهت اللعبة بالفعل.
seat-has-ended =
    { $status ->
        [finished] المقعد { $seat } بلغ النهاية بالفعل.
       *[left] المقعد { $seat } خرج من اللعبة بالفعل.
    }
    .page = لم يعد هذا المقعد في اللعب.
other-seat-to-play = الدور للمقعد { $current }، لا للمقعد { $seat }.
    .page = ليس دورك الآن.
round-played =
    ليس للمقعد { $seat } دور في الجولة { $round }، وهي تنتظر { $count ->
        [one] المقعد
        [two] المقعدين
       *[other] المقاعد
    } { $others }.
    .page = ليس دورك الآن.
seat-must-skip = على المقعد { $seat } تخطي هذا الدور.
    .page = ليس دورك الآن.

throws-not-taken = لا يمكن الإبلاغ عن الرميات إلا في لعبة بنرد يدوي.
throws-missing = تُلعب هذه اللعبة بنرد حقيقي: يُرجى ذكر رمياتك في throws، مثل { "[[4]]" }.
    .page = تُلعب هذه اللعبة بنرد حقيقي: يُرجى كتابة ما ظهر لك.
throw-earned-another = الرمية { $throw } منحتك رمية أخرى: يُرجى الرمي مجددًا وذكر الرميتين.
throws-too-many = انتهى الدور بالرمية { $needed }، لكن عدد الرميات المذكورة { $reported }.
throw-miscounted = عدد أحجار النرد في الرمية { $throw } هو { $listed }، لكن هذه اللعبة تستخدم { $count }.
throw-impossible = في الرمية { $throw } الرقم { $face }، ولا يمكن أن يظهر على نرد هذه اللعبة.

turn-by-wrong-party = دور من نوع { $kind } لا يمكن أن يلعبه { $playedBy }.
abort-with-seat = إلغاء اللعبة لا يخص أي مقعد.
seat-not-in-game = المقعد { $seat } غير موجود.
drop-after-start = لا يمكن للمضيف إسقاط مقعد إلا قبل بدء اللعب.
nothing-to-skip = ليس للمقعد { $seat } دور يتخطاه.
too-many-misses = فاتت المقعد { $seat } أدوار كثيرة، فلا يمكنه تخطي دور آخر.
real-dice-by-server = لا يرمي النرد الحقيقي إلا لاعب.

no-such-built-in-board = لا توجد لوحة جاهزة باسم "{ $id }". يمكنك استخدام { EITHER($known) }، أو تقديم تعريف للوحة.
option-unknown = الحقل { $field } غير معروف.
option-missing = الحقل { $field } مفقود.
option-not-whole = يجب أن يكون { $field } عددًا صحيحًا، لا { $received }.
option-invalid = المطلوب في { $field }: { $expected }، لا { $received }.
