## No sentence may begin with a word that a reply acts on, such as تم.

race-mail-name = السباق: «{ $name }»
race-mail-board-alt = اللوحة، وعليها قطعتك.
race-mail-button = فتح السباق

race-mail-entered-tag = تسجيل في سباق
race-mail-entered-heading = سجّلناك في سباق بطلب من { $host }
race-mail-entered = أهلًا يا { $name }. «{ $race }» سباق في لعبة { game-title }، يلعب فيه كل متسابق في الوقت الذي يناسبه، من دون حساب أو كلمة مرور.
race-mail-gate =
    { $gate ->
        [honour] في بعض الخانات مهمة. يكفي إخبارنا بإنجازها لمواصلة اللعب.
        [approval] في بعض الخانات مهمة. بعد إرسال إثباتك وموافقة المشرفين عليه، يمكنك مواصلة اللعب.
        [answer] في بعض الخانات سؤال. بعد الإجابة عنه يمكنك مواصلة اللعب.
       *[none] إن كانت في الخانة مهمة فستظهر لك، لكنها لن توقفك.
    }
race-mail-entered-stop = إن لم تكن لديك رغبة في المشاركة، فآخر رابط في هذه الرسالة يوقف كل رسائل السباق.
race-mail-started-tag = انطلاق
race-mail-started-heading = بدأ السباق

race-mail-tag =
    { $step ->
        [waiting] لم يبدأ بعد
        [task] مهمتك
        [pending] وصل الإثبات
        [finished] خط النهاية
        [over] النتيجة
       *[roll] دورك
    }
race-mail-heading =
    { $step ->
        [waiting] لم يبدأ السباق بعد
        [task] لديك مهمة يا { $name }
        [pending] إثباتك في انتظار الموافقة
        [finished] وصلت إلى النهاية يا { $name }!
        [over] انتهى السباق
       *[roll] حان دورك يا { $name }
    }
race-mail-starts = ستصلك رسالة حين يبدأ السباق بإشارة من المضيف.
race-mail-starts-at = يبدأ السباق يوم { mail-time }. ستصلك رسالة حينها.
race-mail-ends-at = ينتهي السباق يوم { mail-time }.
race-mail-task = مهمتك في الخانة { $cell }: «{ $text }»
race-mail-choice = • { $text }
race-mail-shown-answer = الإجابة الصحيحة هي «{ $answer }». يُرجى إرسالها للمتابعة.
race-mail-send-again = لم يُقبل إثباتك الأخير. يُرجى إرساله مرة أخرى.
race-mail-note = ملاحظة المشرف: «{ $note }»
race-mail-pending = ستصلك رسالة بعد مراجعة إثباتك. وحتى ذلك الحين لا يمكنك الرمي.
race-mail-passes =
    لديك { $passes ->
        [one] إعفاء واحد
        [two] إعفاءان
        [few] { $passes } إعفاءات
       *[other] { $passes } إعفاء
    }، وبالإعفاء يمكنك تخطي مهمة من صفحة السباق.
race-mail-place =
    { $cell ->
        [0] أنت عند البداية، في { place-ordinal } من أصل { $entrants }.
       *[other] أنت على الخانة { $cell }، في { place-ordinal } من أصل { $entrants }.
    }
race-mail-finished = وصلت في { place-ordinal } من أصل { $entrants }.
race-mail-over = انتهى السباق، وصارت المراكز نهائية.

race-mail-approved-tag = قُبل الإثبات
race-mail-rejected-tag = لم يُقبل الإثبات
race-mail-correct-tag = إجابة صحيحة
race-mail-wrong-tag = محاولة أخرى
race-mail-approved = قُبل إثباتك للخانة { $cell }.
race-mail-closed = أُغلقت مهمتك في الخانة { $cell } بقرار من المضيف.
race-mail-correct = إجابتك «{ $answer }» صحيحة.
race-mail-wrong = إجابتك «{ $answer }» غير صحيحة.
race-mail-proof = إثباتك للخانة { $cell }، ولا يقرؤه إلا المضيف والمشرفون: «{ $text }»
race-mail-no-proof = وصلنا خبر إنجاز مهمتك في الخانة { $cell }. لم يصل معه نص أو رابط، والمرفقات لا تُحفظ.
race-mail-say-done =
    { $isQuestion ->
        [true] لم نجد فيه إجابة. يقرأ هذا البريد برنامج، لذا يُرجى بدء الرد بكلمة «تم»، ثم كتابة إجابتك بعدها.
       *[false] مهمتك ما زالت مفتوحة. يقرأ هذا البريد برنامج، لذا يُرجى بدء الرد بكلمة «تم» بعد إنجازها.
    }
race-mail-too-soon = وصل ردك بعد ثوانٍ من إجابة خاطئة، فلم يُحتسب. يُرجى إرساله مرة أخرى.
race-mail-not-kept = لم يُحفظ كلامك، ولم يقرأه أحد.
