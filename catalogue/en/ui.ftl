## Parts that several screens of the page use.

ui-yes = Yes
ui-no = No, go back
ui-copy = Copy
ui-copied = Copied
ui-remove = Remove
ui-name = Name
ui-email = E-mail
ui-loading = Loading…
ui-try-again = Try again
ui-new-game = Start a new game
ui-day-and-time = { DATETIME($time, weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
ui-fetching-game = Fetching the game
ui-no-game = There is no game here
ui-no-game-why = The game has been removed from this server, or part of its link is missing. Ask whoever sent the link.

## Beside a field whose value was refused, by the kind of field.

ui-advice-text = Type something that can be read, on one line.
ui-advice-email = Type one whole address, such as ada@example.org.
ui-advice-datetime-local = That time cannot be used here.
ui-advice-number = That number cannot be used here.

## When something fails.

ui-unreachable = The server could not be reached. Check your connection, then try again.
ui-no-storage = This browser will not remember you. Let it keep data for this site, then try again.
ui-try-later = Try again later.

## A game's title and players.

ui-open-seat = Open seat
# In place of a name that a public game hides until its owner accepts.
ui-invited-seat = Someone
ui-game-of = { $name }’s game
# A title that is only a list of names.
ui-game-among = { $names }
# The last item of a list of names: "Ada, Ben and 3 others".
ui-other-names =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
ui-started-with-open-seat = The game started with a seat that nobody took.

## Headings that say where a game stands.

headline-waiting = Waiting for players
headline-invited = You are invited
headline-your-turn = Your turn, { $name }
headline-waiting-for = Waiting for { $names }
headline-paused = Paused, and waiting for { $names }
headline-computer = The computer is rolling
headline-all-done = Nobody here has a turn left
headline-out = You are out of this game
headline-at-goal = You reached the goal
headline-placed = You came { place-ordinal }
headline-stopped = This game was stopped
headline-you-won = You won, { $name }!
headline-won = { $name } won

## Who is away.

absence-paused = { $name } paused the clock until { ui-day-and-time }.
absence-paused-by-host = The host paused the clock until { ui-day-and-time }.
# Follows a sentence that says who paused the game. Mail says it too.
absence-reason = Reason: “{ $reason }”
absence-autopilot =
    { $count ->
        [one] { $names } is on autopilot.
       *[other] { $names } are on autopilot.
    }

## What a host is told of a seat.

host-news-failed = Mail to { $name } could not be delivered.
host-news-saved = This server sends no mail, so none reaches { $name }.
host-news-delayed = Mail to { $name } is held up, and will be tried again.
host-news-unsubscribed = { $name } has turned mail off, and is not told of this game.
host-news-declined = { $name } will not be playing.
# The two boards that come with the game. Milton Bradley is the firm that sold the second.
ui-board-standard = Standard
ui-board-milton-bradley = Milton Bradley
ui-download-picture = Download the picture
# One of several boards that have the same name. The oldest is 1.
ui-board-version = { $name } ({ $number })
