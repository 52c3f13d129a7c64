## What is posted to a channel of Slack or Discord. Each message is a line of plain text.

chat-ping = This is a test from Ladderpost. Your games of Snakes and Ladders will be told here.
chat-started = A game of Snakes and Ladders begins: { $names }.
# Stands in the middle of a long run of turns, for those that are left out.
chat-more-turns =
    { $count ->
        [one] … { $count } more turn …
       *[other] … { $count } more turns …
    }
chat-waiting = Waiting for { $names }.
chat-won = The game is over: { $name } won.
chat-ended =
    { $reason ->
        [host] The host ended the game.
        [abandoned] The game ended because everyone left.
        [turn-limit] The game was stopped at the limit of turns.
       *[other] The game is over.
    }
# The link must stay apart from the words around it.
chat-watch = Watch: { $link }
