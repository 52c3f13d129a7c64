## Why the rules do not allow a turn. Seats are counted from 0.

game-has-ended = The game is over.
    .page = The game is already over.
seat-has-ended =
    { $status ->
        [finished] Seat { $seat } has already finished.
       *[left] Seat { $seat } has already left.
    }
    .page = That seat is no longer playing.
other-seat-to-play = It is the turn of seat { $current }, not of seat { $seat }.
    .page = It is not your turn.
round-played =
    { $count ->
        [one] Seat { $seat } has no turn to play in round { $round }, which waits for seat { $others }.
       *[other] Seat { $seat } has no turn to play in round { $round }, which waits for seats { $others }.
    }
    .page = It is not your turn.
seat-must-skip = Seat { $seat } has to skip this turn.
    .page = It is not your turn.

## Real dice, whose throws the player reports.

throws-not-taken = Throws can be reported only in a game with manual dice.
throws-missing = This game uses real dice: report what you threw in throws, such as [[4]].
    .page = This game uses real dice: say what you threw.
throw-earned-another = Throw { $throw } earned another throw: throw again and report both.
throws-too-many = The turn ended with throw { $needed }, but { $reported } were reported.
throw-miscounted = Throw { $throw } lists { $listed } dice, but this game uses { $count }.
throw-impossible = Throw { $throw } has a { $face }, which this game's dice cannot show.

## Turns that no request can ask for. Only a program, or a record that was changed, meets these.

turn-by-wrong-party = A turn of kind { $kind } cannot be played by { $playedBy }.
abort-with-seat = An abort belongs to no seat.
seat-not-in-game = There is no seat { $seat }.
drop-after-start = The host can drop a seat only before play begins.
nothing-to-skip = Seat { $seat } has no turn to skip.
too-many-misses = Seat { $seat } has missed too many turns to skip another.
real-dice-by-server = Only a player can throw real dice.

## What the library says of the options that a program gave it.

no-such-built-in-board = There is no built-in board "{ $id }". Use { EITHER($known) }, or give a definition.
option-unknown = { $field } is not a known field.
option-missing = { $field } is missing.
option-not-whole = { $field } must be a whole number, not { $received }.
option-invalid = { $field } must be { $expected }, not { $received }.
