chat-ping = هذه رسالة تجربة من Ladderpost. ستُنشر هنا أخبار ألعابك في السلم والثعبان.
chat-started = بدأت لعبة السلم والثعبان: { $names }.
chat-more-turns =
    { $count ->
        [one] … دور آخر …
        [two] … دوران آخران …
        [few] … { $count } أدوار أخرى …
        [many] … { $count } دورًا آخر …
       *[other] … { $count } دور آخر …
    }
chat-waiting = في انتظار { $names }.
chat-won = انتهت اللعبة، والفوز من نصيب { $name }.
chat-ended =
    { $reason ->
        [host] انتهت اللعبة بقرار من المضيف.
        [abandoned] انتهت اللعبة لأن الجميع غادروها.
        [turn-limit] أُوقفت اللعبة عند الحد الأقصى للأدوار.
       *[other] انتهت اللعبة.
    }
chat-watch = للمشاهدة: { $link }
