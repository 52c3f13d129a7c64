## What is wrong with a board.

# Names a jump, in the sentences below. One that goes nowhere is neither a snake nor a ladder.
the-jump = { $kind ->
        [snake] snake
        [ladder] ladder
       *[jump] jump
    } from { $from } to { $to }

jump-off-board = The { the-jump } uses cell { $cell }, but a board of this size has cells 1 to { $size }.
jump-goes-nowhere = The { the-jump } goes nowhere.
jump-wrongly-marked =
    { $kind ->
        [snake] The { the-jump } is marked as a ladder, but snakes go down and ladders go up.
       *[other] The { the-jump } is marked as a snake, but snakes go down and ladders go up.
    }
poisonous-ladder = The { the-jump } has skipTurns, but only a snake can be poisonous.
    .page = The { the-jump } costs turns, but only a snake can be poisonous.
jump-from-last-cell = The { the-jump } starts on the last cell, where nothing may start.
jump-from-first-cell = The { the-jump } starts on cell 1; set edges to "open" to allow that.
    .page = The { the-jump } starts on cell 1.
jump-to-edge = The { the-jump } ends on the first or last cell; set edges to "no-start" or "open" to allow that.
    .page = The { the-jump } ends on the first or last cell.
# $cells is such as "4 → 14 → 4".
jumps-in-circle = Jumps lead round in a circle: { $cells }. Set chains to "once" to take one jump only.
    .page = Jumps lead round in a circle: { $cells }.
jumps-in-chain = The { the-jump } ends where the { $next } starts. Set chains to "follow" or "once" to allow that.
    .page = The { the-jump } ends where the { $next } starts.
chain-too-long = The { the-jump } starts a chain of { $length } jumps, and { $most } is the most. Set chains to "once" to take one jump only.
    .page = The { the-jump } starts a chain of { $length } jumps, and { $most } is the most.
two-jumps-on-cell = Both the { $first } and the { $second } start on cell { $cell }.
jump-and-special-on-cell = Both the { $first } and a special start on cell { $cell }.
two-specials-on-cell = Both a special and a special start on cell { $cell }.

special-off-board = The special cell { $cell } is off a board of this size, with cells 1 to { $size }.
special-on-last-cell = The special cell { $cell } is the last cell, where nothing may start.
special-needs-one-effect = The special cell { $cell } needs exactly one of move, skipTurns and card.
deck-empty = The special cell { $cell } draws a card, but the deck is empty.
    .page = The special cell { $cell } draws a card, but the deck is empty. Write one under “Cards”.
label-off-board = The label on cell { $cell } is off a board of this size, with cells 1 to { $size }.
two-labels-on-cell = Cell { $cell } has two labels. Keep one.

## Rules and dice that do not go together.

goal-off-board = The winningCell is { $cell }, but on a board of this size it must be from 2 to { $size }.
    .page = The game is set to finish on cell { $cell }, but on a board of this size it must be from 2 to { $size }.
entry-rolls-on-board = entryRolls bring a piece onto the board, so they need startCell 0.
    .page = A roll to start is needed, but pieces start on cell 1.
rounds-with-capture = Rounds cannot be used with capture: who sends whom back would depend on who plays first.
rounds-with-script = Rounds cannot be used with scripted dice: who gets which throw would depend on who plays first.
weights-miscounted = There are { $weights } weights for { $faces } faces. Give one for each face, or null.
    .page = There are { $weights } weights for { $faces } faces. Give one for each face.
weights-all-zero = At least one face needs a weight above 0.
script-missing = Scripted dice need a script of at least one face.
script-unused = A script is not used by { $source } dice. Set source to "scripted" to play it.
    .page = These dice do not use a script.
script-face-impossible = The script has a { $face }, which these dice cannot show.
manual-dice-with-cards = Manual dice cannot be used with card cells: players could not know which throws a turn needs.

goal-unreachable = No sequence of turns leads from cell { $start } to cell { $goal } with these rules and dice; a turn can begin no further than cell { $furthest }.
# $cells has the first ten of $count.
dead-end =
    { $count ->
        [one] A piece can get to cell { $cells }, and from there never to cell { $goal }.
       *[other]
            { $more ->
                [true] A piece can get to cells { $cells } and more, and from there never to cell { $goal }.
               *[false] A piece can get to cells { $cells }, and from there never to cell { $goal }.
            }
    }
dead-end-by-goal = { dead-end } Set overshoot to "bounce" or "win" to allow a roll past the goal.
    .page = { dead-end }

## Studying and generating boards.

too-many-steps = This would take more than { NUMBER($steps) } steps of work. Use fewer cells, dice, faces or cards, or a lower bonusLimit.
    .page = This would take more than { NUMBER($steps) } steps of work. Use fewer cells, dice, faces or cards.
recipe-has-two-aims = Give only one of difficulty, the counts of snakes and ladders, and targetMeanTurns.
count-below-given =
    { $kind ->
        [snake] The count of snakes is { $wanted }, but jumps already has { $placed }.
       *[ladder] The count of ladders is { $wanted }, but jumps already has { $placed }.
    }
no-room-for-jumps = A board of { $size } cells has room for { $room } jumps here, not { $wanted }. Ask for fewer, or for a larger size.
    .page = A board of { $size } cells has room for { $room } jumps here, not { $wanted }. Ask for a larger size.
jumps-did-not-fit = No layout was found that can always be finished with these rules and dice. The jumps did not fit; ask for fewer, or for a larger size.
    .page = No layout was found that can always be finished with these rules and dice. The jumps did not fit; ask for a larger size.
no-layout-finishes = No layout was found that can always be finished with these rules and dice. In the last one tried: { $fault }
target-not-reached = No board of { $size } cells was found with a mean within { PERCENT($tolerance) } of { $target } turns. Try a smaller size, other dice or another seed.
    .page = No board of { $size } cells was found with a mean within { PERCENT($tolerance) } of { $target } turns. Try a smaller size or other dice.
target-too-low = No board of { $size } cells was found with a mean within { PERCENT($tolerance) } of { $target } turns; the nearest was { $nearest }. Try a smaller size, other dice or another seed.
    .page = No board of { $size } cells was found with a mean within { PERCENT($tolerance) } of { $target } turns; the nearest was { $nearest }. Try a smaller size or other dice.
target-too-high = No board of { $size } cells was found with a mean within { PERCENT($tolerance) } of { $target } turns; the nearest was { $nearest }. Try a larger size, other dice or another seed.
    .page = No board of { $size } cells was found with a mean within { PERCENT($tolerance) } of { $target } turns; the nearest was { $nearest }. Try a larger size or other dice.

no-such-board = There is no such board.
not-your-board = Only the player who stored a board can delete it.
move-of-zero = A move of 0 does nothing: leave it out, or give another.
expected-board-id = a board's id
expected-board-seed = text of 1 to { $max } characters, or a whole number
