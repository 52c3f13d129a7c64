## Words on a picture of a board. There is little room, so they are short.

picture-summary =
    A board of { $size } cells with { $snakes ->
        [one] 1 snake
       *[other] { $snakes } snakes
    } and { $ladders ->
        [one] 1 ladder
       *[other] { $ladders } ladders
    }
picture-titled = { $title }. { $summary }
# On the strip under the board, where pieces wait.
picture-start = START
picture-start-on-1 = START ON 1

## How a piece stands, under its player's name.

standing-left = left the game
standing-start = at the start
standing-cell = on { $cell }
# $where is one of the two above.
standing-placed =
    { $place ->
        [1] { $where }, winner
       *[other] { $where }, place { $place }
    }
standing-at-goal = { $where }, at the goal
standing-to-play = { $where }, to play
standing-held =
    { $turns ->
        [one] { $where }, misses 1 turn
       *[other] { $where }, misses { $turns } turns
    }

## What a special cell or a card does.

push-forward = forward { $cells }
push-back = back { $cells }
push-wait =
    { $turns ->
        [one] miss 1 turn
       *[other] miss { $turns } turns
    }
push-both = { $move }, { $wait }
push-nothing = nothing happens
push-card = draw a card

## The key under a printed board: a heading, and what the thing does.

key-ladder = Ladder
key-ladder-does = climb from foot to top
key-snake = Snake
key-snake-does = slide from head to tail
key-poison = Poisonous snake
key-poison-does = slide, and miss turns
key-arrow = Arrow
key-arrow-does = move that many cells
key-hourglass = Hourglass
key-hourglass-does = miss that many turns
key-card = Card
key-card-does = draw one at random
key-goal = Goal: { $cell }
key-goal-does =
    { $overshoot ->
        [bounce] too far bounces back
        [win] reach or pass it
       *[stay] land on it exactly
    }
key-card-line = Card { $number } ({ $push }) { $text }
key-more-cards =
    { $count ->
        [one] … and 1 more card, listed in the board's text form.
       *[other] … and { $count } more cards, listed in the board's text form.
    }

## The board as text, for a terminal.

terminal-players = Players
terminal-ladders = Ladders (^)
terminal-snakes = Snakes (v)
terminal-specials = Special cells
terminal-cards = Cards (?)
terminal-labels = Labels
terminal-rules = Rules
# Marks the last cell of the grid: at most 4 characters of ASCII.
terminal-goal = GOAL
terminal-start = Start: [{ $pieces }]
terminal-refolded = Shown in rows of { $shown }, not { $columns }, to fit a terminal.
terminal-poison = { $from } -> { $to } (! poison: { $wait })

## How to play.

rules-one-die =
    { $loaded ->
        [true] Take turns to throw one loaded { $faces }-sided die and move that many cells.
       *[false] Take turns to throw one { $faces }-sided die and move that many cells.
    }
rules-dice =
    Take turns to throw { $count } { $loaded ->
        [true] loaded { $faces }-sided
       *[false] { $faces }-sided
    } dice and move by { $combine ->
        [max] the highest
        [min] the lowest
       *[sum] their sum
    }.
# Such as "1, 3 or 6".
rules-rolls = { EITHER($rolls) }
rules-many-rolls = { EITHER($rolls) } (and { $more } more)
rules-doubles = doubles
rules-entry = A roll of { $rolls } puts you on cell 1.
rules-bonus =
    { $ending ->
        [forfeit-turn] Throw again after { EITHER($causes) }, but { $limit } in a row undo the turn.
        [restart] Throw again after { EITHER($causes) }, but { $limit } in a row send you back to the start.
       *[end-turn] Throw again after { EITHER($causes) }, up to { $limit } throws a turn.
    }
rules-chains-follow = If a snake or ladder ends where another starts, take that too.
rules-chains-once = Take one snake or ladder for each throw.
rules-capture = Ending on other pieces sends them back to the start.
rules-goal =
    { $playUntil ->
        [all] The first to reach { $goal } wins; the rest play on for places.
       *[other] The first to reach { $goal } wins.
    }
rules-goal-in-rounds =
    { $playUntil ->
        [all] Whoever reaches { $goal } in the fewest turns wins; the rest play on for places. A tie goes to the earlier seat.
       *[other] Whoever reaches { $goal } in the fewest turns wins. A tie goes to the earlier seat.
    }

## In the designer: letters that no font of the server's has.

picture-undrawn = Pictures in mail, and PNG files, show “?” in place of { $characters }. The page shows the label as you wrote it.
picture-undrawn-cells =
    { $count ->
        [one] The label of cell { $cells } has characters that show as “?” in mail and PNG pictures.
       *[other] The labels of cells { $cells } have characters that show as “?” in mail and PNG pictures.
    }
