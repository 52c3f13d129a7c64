## What every mail of a game has. A tag stands in brackets before the subject.

mail-subject-named = { $name } ({ game-title })
mail-subject-with = { game-title } with { $names }
# Ends the list of $names when it is too long.
mail-subject-more = { $count } more
mail-game-name = Game: “{ $name }”
mail-open-game = Open the game
mail-board-alt = The board, with each piece where the list of players says.
mail-keep-private = Whoever has this mail can play this seat, so do not pass it on.
mail-check-game = Check this game
mail-receipt = Your receipt, which shows if the game is ever rewritten: { $receipt }
mail-unsubscribe = Stop the mail of this game, or of all
# In plain text: a title before its list, or a label before its link.
mail-label = { $label }:
mail-time = { DATETIME($time, weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", timeZoneName: "short") }

## What the game waits for.

mail-play-button =
    { $inRounds ->
        [true] Play this round
       *[false] Play this turn
    }
mail-play-for-guest = You host this game. Play for your guest, or let them know.
mail-dice-ready = The dice are ready for you.
mail-round-tap =
    { $turns ->
        [one] Round { $round } is open. One tap plays your turn, and you need not wait for anyone.
       *[other] Round { $round } is open. One tap plays your { $turns } turns, and you need not wait for anyone.
    }
mail-round-throw =
    { $turns ->
        [one] Round { $round } is open. Throw for your turn, and you need not wait for anyone.
       *[other] Round { $round } is open. Throw for your { $turns } turns, and you need not wait for anyone.
    }
mail-waiting-for-seats = The game starts once every seat is taken. You will get a mail when it is your turn.
mail-waiting-for = The game is waiting for { $names }.
mail-play-by = Play within { DURATION($seconds) }, by { mail-time }.
mail-paused-until =
    { $byHost ->
        [true] The host has paused the game until { mail-time }, but it can still be played.
       *[false] { $name } has paused the game until { mail-time }, but it can still be played.
    }

## The lists.

mail-own-throws =
    { $isGuest ->
        [true] Their throws
       *[false] Your throws
    }
mail-since-own-turn =
    { $isGuest ->
        [true] Since their last turn
       *[false] Since you last played
    }
mail-game-so-far = The game so far
mail-latest-turns = The latest turns
mail-talk = Table talk
mail-talk-line = { $name }: “{ $text }”
mail-talk-by-host = The host: “{ $text }”

## A line for each player: "Gran: 6, 4, 3, up the ladder from 36, now on 47".
## $steps lists the numbers that they rolled, and then the notes below.

mail-players = Players
mail-open-seat = An open seat
mail-player =
    { $isReader ->
        [true] { $name } (you): { SERIES($steps) }
       *[false] { $name }: { SERIES($steps) }
    }
mail-note-ladder = up the ladder from { $from }
mail-note-snake = down the snake from { $from }
mail-note-bounce = bounced back to { $to }
mail-note-special = a special cell on { $from }
mail-note-card = a card on { $from }
mail-note-bonus-limit = one bonus too many
mail-note-late = out of time
mail-note-lost =
    { $lost ->
        [one] a turn lost to the deadline
       *[other] { $lost } turns lost to the deadline
    }
mail-note-skipped = a turn skipped
# Stands for more throws than a line has room for.
mail-note-many =
    { $turns ->
        [one] { $turns } turn from { mail-note-origin }
       *[other] { $turns } turns from { mail-note-origin }
    }
mail-note-origin =
    { $from ->
        [0] the start
       *[other] { $from }
    }
mail-note-cell =
    { $cell ->
        [0] at the start
       *[other]
            { $hasPlayed ->
                [true] now on { $cell }
               *[false] on { $cell }
            }
    }
mail-note-goal =
    { $turns ->
        [one] at the goal in { $turns } turn
       *[other] at the goal in { $turns } turns
    }
mail-note-catchers = which { $names } can still beat
mail-note-place =
    { $place ->
        [1] the winner
       *[other] in { place-ordinal } place
    }
mail-note-invited = invited
mail-note-autopilot = on autopilot

## The invitation, and other mail that brings a link.

mail-invitation-tag = Invitation
mail-invitation-heading = { $host } invites you to { game-title }
mail-invitation-heading-no-host = You are invited to { game-title }
mail-invitation = Hello { $name }. There is a seat for you. You get a mail when it is your turn, and you need no account or password.
mail-invitation-ignore = If you would rather not play, do nothing: you will hear no more of this game.
mail-invitation-button = Open the invitation
mail-link-tag = New link
mail-link-heading = Here is your new link
mail-link = The host has replaced your link to this game. The links in earlier mail no longer work.
mail-on-heading = Your mail is on again
mail-on-again = Here is your link to this game. Use this one, in case the host replaced it while your mail was off.
mail-moving-heading = Is this your address, { $name }?
mail-moving-why = Mail about your seat in this game could not be delivered, so the host has given this address instead.
mail-moving-how = Once you open the game with this link, its mail comes here and your old link stops working. If this is not for you, do nothing.

## Turns and the result. The host reads the mail of a guest's seat.

mail-turn-tag = Your turn
mail-turn-heading =
    { $isGuest ->
        [true] It is { $name }’s turn
       *[false] It is your turn, { $name }
    }
mail-reminder-tag = Reminder
mail-reminder-heading =
    { $isGuest ->
        [true] It is still { $name }’s turn
       *[false] It is still your turn, { $name }
    }
mail-result-tag = Result
mail-result-won =
    { $isReader ->
        [true] You won!
       *[false] { $name } won!
    }
mail-result-no-winner = The game ended with no winner
mail-result-why =
    { $reason ->
        [last-seat] That is the end of this game, since only one player was still playing.
        [host] The host ended this game before it was played out.
        [abandoned] Everyone has left this game, so it was stopped.
        [turn-limit] The server stopped this game, which had reached the most turns that a game may have.
       *[finish] That is the end of this game.
    }
mail-result-host-deleted = The host has deleted their account, and this game will not be played.
mail-result-rematch = You can ask for a rematch on its page.
mail-result-button = See the result

## A player's own address.

mail-confirm-subject = Confirm your address for Ladderpost
mail-confirm-heading = Is this your address?
mail-confirm-why = It was given for the { game-title } player “{ $name }”. Confirm it to be told when it is your turn, and to be able to sign in by mail.
mail-confirm-button = Confirm my address
mail-confirm-ignore = The link works for 7 days. If that player is not you, do nothing: you will get no mail about their games.
mail-sign-in-heading = Sign in to Ladderpost
mail-sign-in-how = A link works once, for 15 minutes. Open it on the device that you want to sign in on.
mail-sign-in-button = Sign in as { $name }
mail-sign-in-ignore = If you did not ask for this, do nothing. Nobody can sign in without the link.
