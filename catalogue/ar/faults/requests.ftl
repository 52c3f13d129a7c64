more-faults =
    { $count ->
        [one] هناك خطأ آخر: التفاصيل في errors.
        [two] هناك خطآن آخران: التفاصيل في errors.
       *[other] هناك أخطاء أخرى عددها { $count }: التفاصيل في errors.
    }

server-failed = حدث خطأ في الخادم. معرّف الطلب { $requestId }.
    .page = حدث خطأ في الخادم. يُرجى المحاولة بعد قليل.
no-such-route = هذا المسار غير موجود. كل المسارات مذكورة في { "/docs" }.
method-not-taken = هذا المسار يقبل { $allow }.
not-http = الطلب ليس HTTP سليمًا، أو وصل ببطء شديد، أو تتجاوز ترويساته 16 كيبيبايت.
metrics-closed = المقاييس متاحة لجهاز الخادم نفسه، أو لطلب رمز وصوله METRICS_TOKEN.
body-too-large = أقصى حجم لمتن الطلب { $bytes } بايت ({ $mebibytes } ميبيبايت).
    .page = الحجم كبير جدًا: الحد الأقصى { $mebibytes } ميبيبايت.
request-malformed = الرابط أو الترويسات أو طول المتن بصيغة غير سليمة.
player-just-deleted = حُذف قبل لحظات حساب لاعب يحتاج إليه هذا الطلب.
request-collided = تعارض معه طلب آخر، ولم يُخزَّن شيء. يُرجى المحاولة بعد قليل.
    .page = { server-busy }
server-busy = الخادم مشغول. يُرجى المحاولة بعد قليل.
too-many-streams = لا يتسع هذا الخادم لمزيد من اتصالات البث. يُرجى المحاولة بعد قليل.
    .page = { server-busy }
too-many-requests = لدى الخادم طلبات كثيرة جدًا. يُرجى المحاولة بعد قليل.
    .page = { server-busy }
database-behind = قاعدة البيانات لا تواكب الطلبات. يُرجى المحاولة بعد قليل.
    .page = { server-busy }
database-full = قرص قاعدة البيانات ممتلئ. يُرجى المحاولة بعد قليل.
    .page = { server-busy }
database-read-only = قاعدة البيانات للقراءة فقط. يُرجى المحاولة بعد قليل.
    .page = { server-busy }
database-slow = تأخرت قاعدة البيانات كثيرًا. يُرجى المحاولة بعد قليل.
    .page = { server-busy }
database-unreachable = تعذّر الوصول إلى قاعدة البيانات. يُرجى المحاولة بعد قليل.
    .page = { server-busy }
key-length = يجب أن يكون طول Idempotency-Key من 1 إلى { $most }.
key-reused = استُخدم Idempotency-Key هذا مع متن آخر. لكل طلب جديد مفتاح جديد.
quota-players = حصة اللاعبين الجدد من عنوان شبكة واحد: { $limit } في الساعة.
quota-invitations = حصة الدعوات من مضيف واحد: { $limit } في اليوم.
quota-recipient = حصة الدعوات إلى عنوان واحد: { $limit } في اليوم.
quota-games = حصة الألعاب الجديدة لمضيف واحد: { $limit } في اليوم.
quota-boards = حصة اللوحات الجديدة للاعب واحد: { $limit } في اليوم.
quota-bot-turns = حصة الأدوار التلقائية في ألعاب مضيف واحد: { $limit } في اليوم.

body-not-json = المتن ليس JSON بترميز UTF-8.
body-goes-wrong = المتن ليس JSON بترميز UTF-8: الخطأ عند الموضع { $position }.
body-not-object = يجب أن يكون المتن كائن JSON.
part-not-object = يجب أن يكون { $pointer } كائن JSON.
text-unstorable = لا يجوز أن يحتوي النص على NUL أو نصف زوج بديل.
too-many-values = أقصى عدد للقيم في المتن { $most }.
nested-too-deep = أقصى عمق للتداخل في المتن { $most }.
too-many-keys = أقصى عدد للمفاتيح في الكائن { $most }.
field-unknown = الحقل "{ $field }" غير معروف. الحقول المعروفة: { $known }.
field-not-taken = الحقل "{ $field }" غير معروف. لا يُقبل هنا أي حقل.
field-read-only = لا يمكن تغيير { $field } هنا، وقيمته غير التي أرسلت. يُرجى حذفه من الطلب.
field-invalid = المطلوب في { $field }: { $expected }.
    .page = المطلوب هنا: { $expected }.
field-missing = الحقل { $field } مفقود، والمطلوب فيه: { $expected }.
    .page = هذا الحقل لازم، والمطلوب فيه: { $expected }.

expected-flag = true أو false
expected-choice = إحدى القيم { $choices }
expected-text = نص
expected-text-of-length = نص عدد أحرفه من { $min } إلى { $max }
expected-name = نص عدد أحرفه من 1 إلى { $max }، ليس كله مسافات أو أحرفًا خفية، وبلا محارف تحكم
expected-email = عنوان بريد واحد، مثل ada@example.org، بلا علامات اتجاه خفية
expected-id = معرّف UUID
expected-object = كائن
expected-integer =
    { $bounds ->
        [both] عدد صحيح من { $min } إلى { $max }
        [min] عدد صحيح لا يقل عن { $min }
        [max] عدد صحيح لا يزيد على { $max }
       *[none] عدد صحيح
    }
expected-number =
    { $bounds ->
        [both] عدد من { $min } إلى { $max }
        [min] عدد لا يقل عن { $min }
        [max] عدد لا يزيد على { $max }
       *[none] عدد
    }
expected-list = قائمة، كل عنصر فيها { $item }
expected-list-of-length = قائمة عدد عناصرها من { $min } إلى { $max }، كل منها { $item }
