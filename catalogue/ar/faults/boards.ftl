the-jump = { $kind ->
        [snake] الثعبان
        [ladder] السلم
       *[jump] الانتقال
    } من { $from } إلى { $to }

jump-off-board = { the-jump } يستخدم الخانة { $cell }، لكن خانات لوحة بهذا الحجم من 1 إلى { $size }.
jump-goes-nowhere = { the-jump } لا يؤدي إلى أي مكان.
jump-wrongly-marked =
    { $kind ->
        [snake] { the-jump } مسجّل على أنه سلم، لكن الثعابين تنزل والسلالم تصعد.
       *[other] { the-jump } مسجّل على أنه ثعبان، لكن الثعابين تنزل والسلالم تصعد.
    }
poisonous-ladder = { the-jump } له skipTurns، لكن السم للثعابين فقط.
    .page = { the-jump } يفرض انتظار أدوار، لكن السم للثعابين فقط.
jump-from-last-cell = { the-jump } يبدأ من الخانة الأخيرة، ولا يجوز أن يبدأ منها شيء.
jump-from-first-cell = { the-jump } يبدأ من الخانة 1؛ للسماح بذلك يلزم ضبط edges على "open".
    .page = { the-jump } يبدأ من الخانة 1.
jump-to-edge = { the-jump } ينتهي عند الخانة الأولى أو الأخيرة؛ للسماح بذلك يلزم ضبط edges على "no-start" أو "open".
    .page = { the-jump } ينتهي عند الخانة الأولى أو الأخيرة.
jumps-in-circle = الانتقالات تدور في حلقة: { $cells }. للاكتفاء بانتقال واحد يلزم ضبط chains على "once".
    .page = الانتقالات تدور في حلقة: { $cells }.
jumps-in-chain = { the-jump } ينتهي حيث يبدأ { $next }. للسماح بذلك يلزم ضبط chains على "follow" أو "once".
    .page = { the-jump } ينتهي حيث يبدأ { $next }.
chain-too-long = { the-jump } يبدأ سلسلة انتقالات طولها { $length }، والحد الأقصى { $most }. للاكتفاء بانتقال واحد يلزم ضبط chains على "once".
    .page = { the-jump } يبدأ سلسلة انتقالات طولها { $length }، والحد الأقصى { $most }.
two-jumps-on-cell = { $first } و{ $second } يبدآن معًا من الخانة { $cell }.
jump-and-special-on-cell = الخانة { $cell } خانة خاصة، ويبدأ منها أيضًا { $first }.
two-specials-on-cell = الخانة { $cell } مسجّلة مرتين على أنها خانة خاصة.

special-off-board = الخانة الخاصة { $cell } خارج لوحة بهذا الحجم، فخاناتها من 1 إلى { $size }.
special-on-last-cell = الخانة الخاصة { $cell } هي الأخيرة، ولا يجوز أن يبدأ منها شيء.
special-needs-one-effect = الخانة الخاصة { $cell } تحتاج إلى واحد فقط من move وskipTurns وcard.
deck-empty = الخانة الخاصة { $cell } تسحب بطاقة، لكن لا توجد بطاقات.
    .page = الخانة الخاصة { $cell } تسحب بطاقة، لكن لا توجد بطاقات. يُرجى إضافة واحدة في «البطاقات».
label-off-board = نص الخانة { $cell } خارج لوحة بهذا الحجم، فخاناتها من 1 إلى { $size }.
two-labels-on-cell = للخانة { $cell } نصان. يُرجى إبقاء أحدهما.

goal-off-board = قيمة winningCell هي { $cell }، لكنها في لوحة بهذا الحجم يجب أن تكون من 2 إلى { $size }.
    .page = النهاية محددة عند الخانة { $cell }، لكنها في لوحة بهذا الحجم يجب أن تكون من 2 إلى { $size }.
entry-rolls-on-board = رميات entryRolls تُدخل القطعة إلى اللوحة، لذا تحتاج إلى startCell بقيمة 0.
    .page = البدء مشروط برمية، لكن القطع تبدأ على الخانة 1.
rounds-with-capture = لا تصلح الجولات مع إرجاع القطع: فمن يُرجع الآخر سيتوقف على من يلعب أولًا.
rounds-with-script = لا تصلح الجولات مع النرد المبرمج: فنصيب كل لاعب من الرميات سيتوقف على من يلعب أولًا.
weights-miscounted = عدد الأوزان { $weights } وعدد الوجوه { $faces }. المطلوب وزن لكل وجه، أو null.
    .page = عدد الأوزان { $weights } وعدد الوجوه { $faces }. المطلوب وزن لكل وجه.
weights-all-zero = يلزم وجه واحد على الأقل وزنه أكبر من 0.
script-missing = يحتاج النرد المبرمج إلى قائمة رميات فيها وجه واحد على الأقل.
script-unused = النرد من نوع { $source } لا يستخدم script. لاستخدامه يلزم ضبط source على "scripted".
    .page = هذا النرد لا يستخدم قائمة رميات مبرمجة.
script-face-impossible = في قائمة الرميات الرقم { $face }، ولا يمكن أن يظهر على هذا النرد.
manual-dice-with-cards = لا يصلح النرد اليدوي مع خانات البطاقات: فلن يعرف اللاعبون الرميات التي يحتاج إليها الدور.

goal-unreachable = لا يوجد تسلسل أدوار يوصل من الخانة { $start } إلى الخانة { $goal } بهذه القواعد وهذا النرد؛ أبعد خانة يمكن أن يبدأ منها دور هي { $furthest }.
dead-end =
    { $count ->
        [one] قد تصل قطعة إلى الخانة { $cells }، ومنها لا تبلغ الخانة { $goal } أبدًا.
        [two] قد تصل قطعة إلى الخانتين { $cells }، ومنهما لا تبلغ الخانة { $goal } أبدًا.
       *[other]
            { $more ->
                [true] قد تصل قطعة إلى الخانات { $cells } وغيرها، ومنها لا تبلغ الخانة { $goal } أبدًا.
               *[false] قد تصل قطعة إلى الخانات { $cells }، ومنها لا تبلغ الخانة { $goal } أبدًا.
            }
    }
dead-end-by-goal = { dead-end } للسماح برمية تتجاوز النهاية يلزم ضبط overshoot على "bounce" أو "win".
    .page = { dead-end }

too-many-steps = سيتجاوز هذا الحد الأقصى لخطوات الحساب ({ NUMBER($steps) }). يُرجى تقليل الخانات أو أحجار النرد أو وجوهه أو البطاقات، أو خفض bonusLimit.
    .page = سيتجاوز هذا الحد الأقصى لخطوات الحساب ({ NUMBER($steps) }). يُرجى تقليل الخانات أو أحجار النرد أو وجوهه أو البطاقات.
recipe-has-two-aims = المطلوب واحد فقط مما يلي: difficulty، أو عدد الثعابين والسلالم، أو targetMeanTurns.
count-below-given =
    { $kind ->
        [snake] عدد الثعابين المطلوب { $wanted }، لكن في jumps منها { $placed } بالفعل.
       *[ladder] عدد السلالم المطلوب { $wanted }، لكن في jumps منها { $placed } بالفعل.
    }
no-room-for-jumps = لوحة حجمها { $size } تتسع هنا لعدد { $room } من الانتقالات، لا { $wanted }. يُرجى طلب عدد أقل، أو حجم أكبر.
    .page = لوحة حجمها { $size } تتسع هنا لعدد { $room } من الانتقالات، لا { $wanted }. يُرجى طلب حجم أكبر.
jumps-did-not-fit = لم نجد توزيعًا يمكن إنهاؤه دائمًا بهذه القواعد وهذا النرد. لم تتسع اللوحة للانتقالات؛ يُرجى طلب عدد أقل، أو حجم أكبر.
    .page = لم نجد توزيعًا يمكن إنهاؤه دائمًا بهذه القواعد وهذا النرد. لم تتسع اللوحة للانتقالات؛ يُرجى طلب حجم أكبر.
no-layout-finishes = لم نجد توزيعًا يمكن إنهاؤه دائمًا بهذه القواعد وهذا النرد. في آخر محاولة: { $fault }
target-not-reached = لم نجد لوحة حجمها { $size } ومتوسط أدوارها { $target } بفارق لا يتجاوز { PERCENT($tolerance) }. يمكنك تجربة حجم أصغر، أو نرد آخر، أو بذرة أخرى.
    .page = لم نجد لوحة حجمها { $size } ومتوسط أدوارها { $target } بفارق لا يتجاوز { PERCENT($tolerance) }. يمكنك تجربة حجم أصغر أو نرد آخر.
target-too-low = لم نجد لوحة حجمها { $size } ومتوسط أدوارها { $target } بفارق لا يتجاوز { PERCENT($tolerance) }؛ أقرب متوسط كان { $nearest }. يمكنك تجربة حجم أصغر، أو نرد آخر، أو بذرة أخرى.
    .page = لم نجد لوحة حجمها { $size } ومتوسط أدوارها { $target } بفارق لا يتجاوز { PERCENT($tolerance) }؛ أقرب متوسط كان { $nearest }. يمكنك تجربة حجم أصغر أو نرد آخر.
target-too-high = لم نجد لوحة حجمها { $size } ومتوسط أدوارها { $target } بفارق لا يتجاوز { PERCENT($tolerance) }؛ أقرب متوسط كان { $nearest }. يمكنك تجربة حجم أكبر، أو نرد آخر، أو بذرة أخرى.
    .page = لم نجد لوحة حجمها { $size } ومتوسط أدوارها { $target } بفارق لا يتجاوز { PERCENT($tolerance) }؛ أقرب متوسط كان { $nearest }. يمكنك تجربة حجم أكبر أو نرد آخر.

no-such-board = هذه اللوحة غير موجودة.
not-your-board = لا يحذف اللوحة إلا من حفظها.
move-of-zero = حركة مقدارها 0 لا تفعل شيئًا: يُرجى حذفها أو تغييرها.
expected-board-id = معرّف لوحة
expected-board-seed = نص طوله من 1 إلى { $max }، أو عدد صحيح
