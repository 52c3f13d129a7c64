race-chat-started = بدأ السباق.
race-chat-joined = انضمت قطعة { $name } إلى السباق.
race-chat-task = مهمة { $name } في الخانة { $cell }: «{ $text }»
race-chat-tried =
    { $status ->
        [pending] وصل إثبات من { $name } للخانة { $cell }، وهو في انتظار المراجعة.
        [approved] قُبل إثبات { $name } للخانة { $cell }.
        [rejected] لم يُقبل إثبات { $name } للخانة { $cell }.
        [passed] استُخدم إعفاء من رصيد { $name } في الخانة { $cell }.
        [closed] أُغلقت مهمة { $name } في الخانة { $cell } بقرار من المضيف.
       *[other] أُنجزت مهمة { $name } في الخانة { $cell }.
    }
race-chat-finished = وصلت قطعة { $name } في { place-ordinal }!
race-chat-more =
    { $count ->
        [one] … وخبر آخر.
        [two] … وخبران آخران.
       *[other] … وأخبار أخرى عددها { NUMBER($count) }.
    }
race-chat-ended = انتهى السباق.
race-chat-standing =
    { $hasFinished ->
        [true] { place-ordinal }: { $name }، عند النهاية
       *[false] { place-ordinal }: { $name }، على الخانة { $cell }
    }
