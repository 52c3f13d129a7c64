account-name = اسمك
account-key = مفتاح التسجيل
account-key-needed = هذا الخادم للمدعوين فقط. يُرجى طلب رابط تسجيل من إدارته، أو كتابة مفتاحه.
account-key-wrong = هذا ليس مفتاح هذا الخادم. يُرجى طلب رابط تسجيل جديد من إدارته.

account-title = حسابك
account-stats = عدد ألعابك: { $played }. مرات الفوز: { $won }.
account-email = بريدك الإلكتروني
account-email-optional = بريدك الإلكتروني (اختياري)
account-save = حفظ
account-saved = تم الحفظ.
account-loses-address = بعد الحفظ لن تصلك رسائل، ولن يمكنك تسجيل الدخول من جديد، حتى تأكيد عنوان جديد.

account-no-mail = هذا الخادم لا يرسل بريدًا، بل يحفظ كل رسالة حيث لا تقرؤها إلا إدارته.
account-no-address = بإضافة عنوان بريد نخبرك حين يأتي دورك، ويمكنك تسجيل الدخول من جهاز آخر.
account-confirmed = عنوانك مؤكَّد.
account-confirmation =
    { $status ->
        [pending] نرسل الآن رابطًا إلى { $email }…
        [sent] لتأكيد عنوانك، يُرجى فتح الرابط الذي أرسلناه إلى { $email }. تاريخ الطلب: { DATETIME($askedAt, dateStyle: "long", timeStyle: "short") }.
        [saved] هذا الخادم لا يرسل بريدًا، فلم يُرسَل شيء إلى { $email }. لتأكيد عنوانك، يُرجى طلب الرابط المحفوظ من إدارة الخادم.
        [delayed] لم تصل رسالتنا إلى { $email } بعد. سنواصل المحاولة.
        [failed] تعذّر تسليم رسالتنا إلى { $email }. يُرجى مراجعة العنوان أعلاه.
        [withheld] لم نرسل شيئًا إلى { $email }، لكثرة الرسائل المطلوبة في يوم واحد.
       *[lapsed] الرابط المرسَل إلى { $email } قديم، ولم يعد يصلح لتأكيد عنوانك.
    }
account-send-link = إرسال الرابط
account-send-link-again = إعادة إرسال الرابط
account-wait = لم نرسل رسالة جديدة. الوقت الباقي حتى يمكنك الطلب مجددًا: { DURATION($seconds) }.
account-unproved = لم يُثبت هذا الجهاز بعد أن العنوان { $email } لك، لذا لا يعرض الألعاب التي دُعي إليها هذا العنوان.
account-prove = إثبات ذلك برابط دخول
account-mail-off = رسائلك متوقفة: ألغيت اشتراكك في كل الألعاب والدعوات.
account-mail-off-here = رسائل هذه اللعبة متوقفة.
account-mail-off-some =
    رسائلك متوقفة في { $count ->
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    }.
account-mail-on = إعادة تشغيل الرسائل
account-mail-is-on = ستصلك الرسائل من جديد.
account-mail-needs-proof = لتشغيلها، يُرجى أولًا إثبات أن العنوان لك على هذا الجهاز.
account-mail-prove = إلى حسابك

account-confirm-title = تأكيد عنوانك
account-confirm-offer = سنراسلك حين يأتي دورك، ويمكنك تسجيل الدخول من أي جهاز.
account-confirm = تأكيد
account-confirm-spent = هذا الرابط ناقص أو قديم، أو أن العنوان تغيّر. للحصول على رابط جديد، يُرجى فتح حسابك على جهاز لعبك.
account-confirm-elsewhere = لم يُسجَّل الدخول باسم { $name } في هذا المتصفح. يمكنك العودة إلى جهاز لعبك، أو تسجيل الدخول هنا أيضًا.
account-to-games = إلى ألعابي
account-to-form = العودة إلى لعبتك الجديدة
account-sign-in = تسجيل الدخول
account-sign-in-offer = ستظهر ألعابك على هذا الجهاز، ويبقى دخولك مسجّلًا على أجهزتك الأخرى.
account-sign-in-replaces = سيحل هذا محل دخول { $name } هنا.
account-sign-in-question = ليس لحساب { $name } عنوان مؤكَّد، فلن يمكن الدخول إليه هنا مرة أخرى. هل نتابع؟
account-sign-in-spent = هذا الرابط ناقص أو مستعمل أو قديم. يمكنك طلب رابط جديد هنا.
account-signed-in = سجّلت الدخول باسم { $name }.

account-recover = إرسال رابط دخول إلى بريدي
account-recover-again = إعادة الطلب
account-recover-sent = إن كان { $email } عنوانًا مؤكَّدًا لدينا، فالرابط في طريقه إليه. يُرجى فتحه على هذا الجهاز. وإن لم يصل شيء، فيُرجى مراجعة كتابة العنوان ومجلد الرسائل المزعجة.
account-recover-saved = إن كان { $email } عنوانًا مؤكَّدًا لدينا، فقد حُفظ له رابط. يُرجى طلبه من إدارة الخادم.
account-recover-wait = لم نرسل شيئًا، لكثرة الطلبات لهذا العنوان. يمكنك استخدام أحدث رابط لديك، أو إعادة الطلب لاحقًا. مدة الانتظار: { DURATION($seconds) }.
account-never-confirmed = لم يسبق لك تأكيد عنوان هنا؟
account-start-with-name = البدء باسم فقط
account-signed-out = لم يعد الدخول مسجّلًا باسم { $name } على هذا الجهاز. سُجّل الخروج من مكان آخر، أو أُغلق الحساب.
account-sign-in-again = تسجيل الدخول مجددًا

account-devices = الأجهزة
account-one-device = دخولك مسجّل على هذا الجهاز فقط.
account-other-devices =
    دخولك مسجّل على هذا الجهاز وعلى { $count ->
        [one] جهاز آخر
        [two] جهازين آخرين
        [few] { $count } أجهزة أخرى
        [many] { $count } جهازًا آخر
       *[other] { $count } جهاز آخر
    }.
account-sign-out = تسجيل الخروج
account-sign-out-question = من دون عنوان مؤكَّد لن يمكنك الدخول مرة أخرى. هل نسجّل خروجك رغم ذلك؟
account-sign-out-others = الخروج من بقية الأجهزة
account-sign-out-others-question =
    هل نسجّل الخروج من { $count ->
        [one] الجهاز الآخر
        [two] الجهازين الآخرين
       *[other] الأجهزة الأخرى ({ $count })
    }؟ سيخرج أيضًا كل برنامج لديه رمز وصول إلى حسابك.

account-chat = Slack وDiscord
account-chat-about = يمكنك نشر أخبار ألعابك في قناة. يتابعها كل من فيها، ولا يستطيع أحد اللعب مكانك.
account-chat-channel = قناة { $service } …{ $ending }
account-chat-tells-all = تنشر أخبار كل ألعابك.
account-chat-tells-one = تنشر أخبار لعبة واحدة: { $game }
account-chat-open-game = فتح اللعبة
account-chat-standing =
    { $standing ->
        [disabled] الخدمة لا تقبل هذا العنوان، فلا يُرسَل شيء. يُرجى إزالته وإضافة عنوان جديد.
        [accepted] قُبلت رسالة التجربة. يمكنك رؤيتها في القناة.
        [unreached] فشلت التجربة: تعذّر الوصول إلى هذا العنوان. يمكنك إعادتها، أو إزالة العنوان ولصقه كاملًا من جديد.
        [refused] فشلت التجربة: كان رد الخدمة { $status }. يمكنك إعادتها، أو إزالة العنوان ولصقه كاملًا من جديد.
        [failing] الرسائل لا تصل. نحتفظ بها ونعيد المحاولة.
       *[working] الرسائل تصل.
    }
account-chat-reason = رد الخدمة: «{ $reason }»
account-chat-test = إرسال تجربة
account-chat-remove = إزالة
account-chat-remove-question = هل نوقف نشر أخبار ألعابك في هذه القناة؟
account-chat-service = الخدمة
account-chat-where =
    { $service ->
        [slack] في Slack، يُرجى إضافة خطاف ويب وارد للقناة، ثم نسخ عنوانه.
       *[discord] في Discord، يُرجى فتح إعدادات القناة، ثم التكاملات وخطافات الويب، ونسخ عنوان أحدها.
    }
account-chat-address = عنوان خطاف الويب
account-chat-address-advice = يُرجى لصق العنوان كاملًا، وأوله { "https://" }.
account-chat-duplicate = أخبار تلك الألعاب تصل إلى هذه القناة بالفعل.
account-chat-games = الألعاب التي تُنشر أخبارها
account-chat-all-games = كل ألعابي
account-chat-add = إضافة وتجربة
account-chat-full = لديك أقصى عدد يسمح به هذا الخادم. يُرجى إزالة قناة لإفساح المجال.

account-data = بياناتك
account-download-results = تنزيل نتائجي
account-download-all = تنزيل كل بياناتي
account-delete = حذف حسابي
account-delete-question = هل نحذف حسابك نهائيًا؟ يعني ذلك انسحابك من ألعابك، ومحو اسمك وعنوانك. والألعاب التي في ضيافتك تستمر من دونك، أو تُلغى إن لم تكن قد بدأت.
account-delete-proved = تُزال أيضًا المقاعد التي دُعي إليها عنوانك، إلا إذا أكّده لاعب آخر. وإن كنت قد ألغيت اشتراكك، فسيبقى ملغى.
account-delete-unproved = تبقى المقاعد التي دُعي إليها عنوانك كما هي، لأن هذا الجهاز لم يُثبت أنه لك. وإن كنت قد ألغيت اشتراكك، فسيبقى ملغى.
