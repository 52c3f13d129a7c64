## What taking a seat commits one to. The page and the mail both say these.

terms-no-deadline = Take each turn when it suits you.
terms-time-allowed =
    { $inRounds ->
        [true] You have { DURATION($seconds) } for each round.
       *[false] You have { DURATION($seconds) } for each turn.
    }
terms-miss-roll = After that, the dice are rolled for you.
terms-miss-skip =
    { $inRounds ->
        [true] After that, you lose your turns of the round, and three misses in a row put you out.
       *[false] After that, you lose the turn, and three misses in a row put you out.
    }
terms-miss-forfeit = After that, you are out of the game.
# $days is a list of terms-every-weekday, and ZONE gives a name such as "Egypt Time".
terms-rest-days = The clock stands still on { $days }, { ZONE($zone) }.
terms-every-weekday =
    { $day ->
        [monday] Mondays
        [tuesday] Tuesdays
        [wednesday] Wednesdays
        [thursday] Thursdays
        [friday] Fridays
        [saturday] Saturdays
       *[sunday] Sundays
    }
terms-rounds =
    { $turns ->
        [one] It is played in rounds: everyone has { $turns } turn in each, in any order.
       *[other] It is played in rounds: everyone has { $turns } turns in each, in any order.
    }
terms-fewest-turns = In rounds, the fewest turns to the goal wins, no matter who gets there first. A tie goes to the earlier seat.
terms-beaten =
    { $turns ->
        [one] { $name } reached the goal before { $rival }, but took { $turns } turn, and { $rival } took { $rivalTurns }.
       *[other] { $name } reached the goal before { $rival }, but took { $turns } turns, and { $rival } took { $rivalTurns }.
    }
terms-beaten-on-tie =
    { $turns ->
        [one] { $name } reached the goal before { $rival }, but both took { $turns } turn, and { $rival } has the earlier seat.
       *[other] { $name } reached the goal before { $rival }, but both took { $turns } turns, and { $rival } has the earlier seat.
    }
terms-dice-loaded = The dice are loaded: some faces come up more often than others.
terms-dice-scripted = The dice are scripted: the host has fixed every throw in advance.
terms-dice-manual = The dice are manual: players throw real dice and report what they show.
terms-public = This game is public: once you take a seat, anyone can find it and see your name.

weekday-monday = Monday
weekday-tuesday = Tuesday
weekday-wednesday = Wednesday
weekday-thursday = Thursday
weekday-friday = Friday
weekday-saturday = Saturday
weekday-sunday = Sunday
