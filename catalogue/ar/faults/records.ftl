seed-not-committed = بذرة الخادم ليست التي وعد بها الختم.
turn-out-of-place = جاء الدور { $found } في موضع الدور { $wanted }.
impossible-client-seed = في الدور بذرة عميل لا يمكن أن يرسلها أي لاعب.
throw-differs = قيمة { $field } في الرمية { $number } هي { $found }، لكن إعادة لعبها تعطي { $wanted }.
throw-count-differs = عدد رميات الدور { $found }، لكن إعادة لعبه تعطي { $wanted }.
hash-differs =
    { $first ->
        [true] البصمة لا تنتج عن هذا الدور وإعداد اللعبة.
       *[false] البصمة لا تنتج عن هذا الدور وبصمة الدور السابق.
    }
hash-differs-by-time = { hash-differs } أُعيدت كتابة playedAt فيه، ربما بأداة JSON: يُرجى فحص الملف كما جاء من الخادم.
receipt-differs = الإيصال غير مطابق: هذا ليس السجل الذي عُرض على اللاعب.
receipt-past-the-end = يوجد إيصال لهذا الدور، لكن السجل يتوقف عند الدور { $last }.
stored-engine-differs = اللعبة مخزنة بالإصدار { $found } من المحرك، لكن قواعدها قواعد الإصدار { $wanted }.
stored-turns-stop = بلغت اللعبة الدور { $reached }، لكن أدوارها المخزنة تتوقف عند { $last }.
stored-turn-damaged = الدور { $turn } تالف على الخادم. تدقيق اللعبة يوضح التفاصيل.
stored-turn-stray = الدور { $turn } مخزن، لكن حالة اللعبة لم تبلغه.
stored-turn-differs =
    القيمة المخزنة { $field ->
        [landedCell] للحقل landedCell في إحدى الرميات
        [effects] لقائمة آثار إحدى الرميات
       *[other] للحقل { $field } في الدور
    } هي { $found }، لكن إعادة اللعبة تعطي { $wanted }.
stored-game-differs =
    القيمة المخزنة { $field ->
        [pieces] لعدد القطع
        [lastHash] لآخر بصمة
       *[other] للحقل { $field }
    } في اللعبة هي { $found }، لكن إعادة اللعبة تعطي { $wanted }.
stored-piece-differs = القيمة المخزنة لقطعة المقعد { $seat } هي { $found }، لكن إعادة اللعبة تعطي { $wanted }.
