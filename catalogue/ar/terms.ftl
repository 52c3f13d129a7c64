terms-no-deadline = يمكنك لعب دورك في الوقت الذي يناسبك.
terms-time-allowed =
    { $inRounds ->
        [true] مهلتك في كل جولة { DURATION($seconds) }.
       *[false] مهلتك في كل دور { DURATION($seconds) }.
    }
terms-miss-roll = بعدها يُرمى النرد نيابة عنك.
terms-miss-skip =
    { $inRounds ->
        [true] بعدها تضيع أدوارك في الجولة، وفوات المهلة ثلاث مرات متتالية يخرجك من اللعبة.
       *[false] بعدها يضيع دورك، وفوات المهلة ثلاث مرات متتالية يخرجك من اللعبة.
    }
terms-miss-forfeit = بعدها تخرج قطعتك من اللعبة.
terms-rest-days = يتوقف عدّ الوقت أيام { $days } ({ ZONE($zone) }).
terms-every-weekday =
    { $day ->
        [monday] الاثنين
        [tuesday] الثلاثاء
        [wednesday] الأربعاء
        [thursday] الخميس
        [friday] الجمعة
        [saturday] السبت
       *[sunday] الأحد
    }
terms-rounds =
    اللعب على جولات: لكل لاعب { $turns ->
        [one] دور واحد
        [two] دوران
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    } في الجولة، بأي ترتيب.
terms-fewest-turns = في الجولات، الفوز لمن يبلغ النهاية بأقل عدد من الأدوار، لا لمن يصل أولًا. وعند التعادل يفوز المقعد الأسبق.
terms-beaten = وصلت قطعة { $name } إلى النهاية قبل قطعة { $rival }، لكن عدد أدوارها أكبر: { $turns } مقابل { $rivalTurns }.
terms-beaten-on-tie = وصلت قطعة { $name } إلى النهاية قبل قطعة { $rival }، لكن عدد الأدوار متساوٍ ({ $turns })، ومقعد { $rival } هو الأسبق.
terms-dice-loaded = النرد منحاز: بعض وجوهه يظهر أكثر من غيره.
terms-dice-scripted = النرد مبرمج: كل الرميات محددة مسبقًا من المضيف.
terms-dice-manual = النرد يدوي: يرمي اللاعبون نردًا حقيقيًا ويسجلون ما يظهر عليه.
terms-public = هذه اللعبة عامة: بعد أخذ مقعدك، يمكن لأي شخص أن يجدها ويرى اسمك.

weekday-monday = الاثنين
weekday-tuesday = الثلاثاء
weekday-wednesday = الأربعاء
weekday-thursday = الخميس
weekday-friday = الجمعة
weekday-saturday = السبت
weekday-sunday = الأحد
