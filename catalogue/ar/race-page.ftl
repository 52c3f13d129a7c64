race-page-unnamed = سباق
race-page-nameless = شخص ما
race-page-status =
    { $status ->
        [waiting] في انتظار البدء
        [active] السباق جارٍ
       *[finished] انتهى السباق
    }
race-page-starts = يبدأ السباق يوم { ui-day-and-time }.
race-page-ends = ينتهي السباق يوم { ui-day-and-time }.
race-page-over = انتهى هذا السباق.
race-page-joining-closed = أُغلق باب الانضمام بقرار من المضيف.
race-page-start = بدء السباق
race-page-entrants =
    { $count ->
        [0] لم ينضم أحد بعد
       *[other] المتسابقون: { $count }
    }
race-page-standings = الترتيب
race-page-more = وهناك المزيد ({ $count })
race-page-where =
    { $finished ->
        [true] عند النهاية
       *[false] على الخانة { $cell }
    }
race-page-qr = الرابط في رمز QR
race-page-fetching = جارٍ تحميل السباق
race-page-offline = انقطع الاتصال. لم يضع شيء، وستُحدَّث الصفحة تلقائيًا.
race-page-gone = هذا الرابط لا يعمل
race-page-gone-entrant = غادرت السباق أو أُزيل اسمك منه، أو أن الرابط ناقص. يمكنك طلب رابطك من المضيف مرة أخرى.
race-page-gone-moderator = تغيّر رابط المشرفين، أو أنه ناقص. يُرجى طلبه من المضيف مرة أخرى.
race-page-gone-host = هذه الصفحة لمضيف السباق فقط. إن كان السباق لك، فيُرجى تسجيل الدخول على هذا الجهاز أولًا.
race-page-gone-race = أُزيل السباق من هذا الخادم، أو أن رابطه ناقص.

race-page-run = تنظيم سباق
race-page-run-hint = مسابقة أسئلة أو تحدٍّ.
race-page-join-by-code = الانضمام برمز
race-page-join-by-code-hint = من مضيف السباق.
race-page-yours = سباقاتك
race-page-you-moderate = أنت من المشرفين
race-page-carry-on = المتابعة باسم { $name }
race-page-forget = نسيان السباقات المفتوحة هنا
race-page-forget-question = هل ننسى روابط السباقات التي فُتحت على هذا الجهاز؟ للمتابعة سيلزمك طلب رابطك من المضيف.

race-page-join-title = الانضمام إلى سباق
race-page-join-code = رمز السباق
race-page-join-stale = لا يوجد سباق بالرمز الذي في هذا الرابط. يُرجى طلب الرمز من المضيف وكتابته هنا.
race-page-join-next = التالي
race-page-join-name = اسمك، أو اسم فريقك
race-page-join-name-hint = سيراه كل من يشاهد السباق.
race-page-join = انضمام

race-page-stage =
    { $stage ->
        [waiting] أهلًا بك في السباق!
        [task] مهمتك في الخانة { $cell }
        [finished] وصلت في { place-ordinal }!
        [over] جئت في { place-ordinal }
       *[roll] دورك
    }
race-page-place = { place-ordinal } من أصل { $entrants }
race-page-waiting =
    { $entrants ->
        [one] لم يسبقك أحد إلى هنا. سيظهر زر الرمي حين يبدأ السباق.
       *[other] عدد المنضمين: { $entrants }. سيظهر زر الرمي حين يبدأ السباق.
    }
race-page-over-why = انتهى السباق وقطعتك على { $cell }. يتقدم من بلغوا النهاية، ويُرتَّب الباقون حسب خاناتهم، ثم حسب الأسبق إليها.
race-page-answer = إجابتك
race-page-proof =
    { $gate ->
        [approval] ماذا أنجزت
       *[other] ملاحظة للمضيف (اختيارية)
    }
race-page-proof-link = رابط (اختياري)
race-page-proof-link-advice = يُرجى لصق الرابط كاملًا، وأوله { "https://" }.
race-page-send =
    { $gate ->
        [answer] التحقق من إجابتي
        [approval] إرسال للموافقة
       *[other] أنجزتها
    }
race-page-pending = تم الإرسال. يمكنك الرمي من جديد بعد الموافقة.
race-page-rejected = لم يُقبل الإثبات. يمكنك المحاولة مرة أخرى.
race-page-wrong =
    { $tries ->
        [one] الإجابة غير صحيحة. لنحاول مرة أخرى.
       *[other] وهذه أيضًا غير صحيحة. لنحاول من جديد.
    }
race-page-revealed = الإجابة هي «{ $answer }». يُرجى إدخالها للمتابعة.
race-page-closed =
    { $how ->
        [correct] إجابة صحيحة!
        [approved] تمت الموافقة!
        [passed] تخطيت تلك المهمة بإعفاء.
        [done] أُنجزت المهمة!
       *[other] أُغلقت مهمتك بقرار من المضيف.
    }
race-page-pass = إعفاء من هذه المهمة
race-page-pass-question =
    { $count ->
        [one] هل نستخدم آخر إعفاء لديك؟
       *[other] هل نستخدم أحد إعفاءاتك؟ لديك منها { $count }.
    }
race-page-share = رابطك، لفريقك أو لجهاز آخر
race-page-share-about = كل من يفتحه يرمي ويجيب باسمك.
race-page-own-link = رابطك
race-page-replay = إعادة العرض وفحص النرد
race-page-leave = مغادرة السباق
race-page-leave-question = هل نخرجك من السباق؟ سيُمحى اسمك وكل ما أرسلت، عند كل من يشاركك الرابط.

race-page-go-to = للانضمام: فتح { $address } ثم كتابة الرمز
race-page-winner = الفوز من نصيب { $name }!
