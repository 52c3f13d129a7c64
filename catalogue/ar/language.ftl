# Model-made. Glossary:
# game لعبة, seat مقعد, host المضيف, turn دور, roll رمية, round جولة, board لوحة, cell خانة, piece قطعة,
# goal النهاية, snake ثعبان, ladder سلم, jump انتقال, label نص, deadline مهلة, autopilot اللعب التلقائي,
# race سباق, task مهمة, entrant متسابق, moderator مشرف, proof إثبات, pass إعفاء,
# seed بذرة, seal ختم, receipt إيصال, record سجل, server الخادم, token رمز الوصول.
# Nobody's gender is told: a named player's piece is the subject, buttons are verbal nouns, and what is said
# to the reader has no final vowel. DURATION is nominative, so it never follows a preposition.
# Code stands in a string literal, which keeps its own direction.

language-name = العربية
language-locale = ar-u-nu-latn
language-direction = rtl

game-title = السلم والثعبان
seat-number = اللاعب { $number }
place-ordinal =
    { $place ->
        [1] المركز الأول
        [2] المركز الثاني
        [3] المركز الثالث
        [4] المركز الرابع
        [5] المركز الخامس
        [6] المركز السادس
        [7] المركز السابع
        [8] المركز الثامن
        [9] المركز التاسع
        [10] المركز العاشر
       *[other] المركز { $place }
    }
