## A turn, told after it was played. $name is whoever played it.

turn-on-behalf = The host threw the dice for { $name }.
turn-aborted = The host ended the game.
turn-resigned = { $name } resigned.
turn-taken-out = The host took { $name } out of the game.
turn-missed-too-many = { $name } missed three deadlines in a row and is out of the game.
turn-skipped =
    { $missed ->
        [true]
            { $lost ->
                [one] { $name } missed the deadline and lost a turn.
               *[other] { $name } missed the deadline and lost { $lost } turns.
            }
       *[false] { $name } had to skip a turn.
    }
turn-forfeited =
    { $missed ->
        [true] { $name } missed the deadline and is out of the game.
       *[false] The game started without { $name }.
    }
turn-label = Cell { $cell } says “{ $text }”.
# $catchers is a list of names.
turn-can-catch = { $catchers } can still catch { $name }.
turn-placed =
    { $place ->
        [1] { $name } won.
       *[other] { $name } finished in place { $place }.
    }

## One throw. $steps lists what it did, in order, from the messages below. A language whose verbs
## would tell the player's gender can write "Ada: a 3, and down the snake from 17 to 7."

turn-throw =
    { $by ->
        [autopilot] { $name }, on autopilot, { $steps }.
        [deadline] { $name }, out of time, { $steps }.
       *[other] { $name } { $steps }.
    }
turn-next-throw = Then { $name } { $steps }.

step-rolled = rolled { $roll }
# $faces lists what each die showed.
step-rolled-dice = rolled { $roll } ({ $faces })
step-moved = moved to { $cell }
step-snake = slid down the snake from { $from } to { $to }
step-ladder = climbed the ladder from { $from } to { $to }
step-overshoot = stayed on { $cell }, needing exactly { $needed }
step-bounce = bounced back from { $from } to { $to }
step-enter = entered the board on { $to }
step-no-entry = could not enter the board
step-special =
    { $way ->
        [forward] was sent forward from { $from } to { $to }
        [back] was sent back from { $from } to { $to }
       *[none] landed on the special cell { $from }
    }
step-card =
    { $way ->
        [forward] drew the card “{ $text }” on { $from }, going forward to { $to }
        [back] drew the card “{ $text }” on { $from }, going back to { $to }
       *[none] drew the card “{ $text }” on { $from }
    }
step-hold =
    { $turns ->
        [one] has to skip a turn
       *[other] has to skip { $turns } turns
    }
step-capture = sent { $captured } back to the start
step-bonus = earned another throw
step-bonus-limit =
    { $ending ->
        [forfeit-turn]
            { $cell ->
                [0] lost the whole turn for one bonus too many, going back to the start
               *[other] lost the whole turn for one bonus too many, going back to { $cell }
            }
        [restart] went back to the start for one bonus too many
       *[end-turn] had no throws left
    }
step-finish =
    { $place ->
        [1] won
       *[other] finished in place { $place }
    }
step-at-goal = reached the goal
step-goal =
    { $turns ->
        [one] reached the goal in 1 turn
       *[other] reached the goal in { NUMBER($turns) } turns
    }
