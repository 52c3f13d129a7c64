## The screen on which a game is played.

play-dead-link = This link no longer holds a seat. To play, open your newest mail about this game or ask the host for a new link.
play-offline = No connection to the game. Nothing is lost: this page will catch up by itself.
# In the browser's tab, before the game's title.
play-tab-your-turn = Your turn
# For screen readers: the part with the Roll button.
play-prompt = What happens now
play-rolling = { $name } rolls…
play-you-host = You are the host
play-you-watch = You are watching
play-you-are = You are { $name }
# Several people share this screen.
play-here =
    { $count ->
        [one] { $count } plays here
       *[other] { $count } play here
    }
play-restored = This game was restored from a backup, and the secret behind its dice may have been seen since. Players’ devices therefore no longer stir the dice, so that nobody can choose a throw.
play-story = What happened
play-replay-turns = Replay every turn

## Rolling.

roll-button = Roll
roll-real-dice = What did your dice show? Include any extra throws.
roll-wrong-throws = That is not one whole turn. Type what each die showed, from 1 to { $faces }, with every extra throw that the rules give and no more.
roll-for = Roll for { $name }
roll-for-question = { $name } is not at this screen. Roll for them anyway? Everyone will see that you did.
roll-aim =
    { $inRounds ->
        [true] Whoever reaches { $goal } in the fewest turns wins.
       *[false] The first to reach { $goal } wins.
    }
roll-round = Round { $round }
roll-round-owed =
    { $turns ->
        [one] Round { $round } ({ $turns } turn)
       *[other] Round { $round } ({ $turns } turns)
    }
roll-can-catch = { $names } can still catch { $leader }.
roll-none-can-catch = Nobody is near enough to catch { $leader }, who wins once the last turns are played.
roll-time-left = { DURATION($seconds) } left
roll-clock-waits = The clock starts when someone plays.
roll-time-up = Time is up

## Before the start.

waiting-seat-lost = You no longer have a seat in this game.
# $named counts the $names. It is 0 when a public game hides them.
waiting-for-invited =
    { $named ->
        [0] The game starts when everyone who is invited accepts.
        [one] The game starts when { $names } accepts.
       *[other] The game starts when { $names } accept.
    }
waiting-for-open =
    { $open ->
        [one] The game starts when one more person joins.
       *[other] The game starts when { $open } more people join.
    }
waiting-for-both =
    The game starts when { $named ->
        [0] everyone who is invited accepts
        [one] { $names } accepts
       *[other] { $names } accept
    } and { $open ->
        [one] one more person joins
       *[other] { $open } more people join
    }.
waiting-share = Send this link to someone
waiting-leave = Leave this game
waiting-leave-question = Give up your seat in this game?
# $account is a link that reads waiting-account.
waiting-host-may-close = You can close this page. With a confirmed address in { $account }, you are mailed when something happens.
waiting-account = your account
waiting-start = Start without them
waiting-start-question = Start now? Whoever is not ready will be left out of this game.
waiting-invitation =
    { $count ->
        [0] Play Snakes and Ladders.
       *[other] Play Snakes and Ladders with { $names }.
    }
waiting-accept = Accept
waiting-decline = No, thank you
waiting-join = Join
waiting-join-as = Join as { $name }
waiting-no-seat = There is no free seat for you here any more.

## After the end.

ending-places = Places
ending-replay = Replay and check the dice
ending-host-gone = The host called it off, or deleted their account.
ending-stopped = The host stopped it.
ending-called-off = The host called it off before it started.
ending-abandoned = Nobody is left to play it.
ending-turn-limit = The game has had the most turns that one may have.
ending-last-seat = Nobody else is left to play.
ending-play-again = Play again
ending-enter-rematch = Go to the rematch
ending-watch-rematch = Watch the rematch

## After giving up a seat.

farewell-declined = You have declined
farewell-left = You have left the game
farewell-erased = Your details are erased
farewell-seat-free = Your seat is free for someone else, and the host can see that. You can close this page.
farewell-all-gone = Your name and address are gone from this game, and so is your link. You can close this page.
farewell-home = Go to Games
farewell-look = Look at the game

## The list of players. The lower-case ones are notes beside a name.

seats-title = Players
seats-computer = computer
seats-autopilot = autopilot
seats-remove = Remove { $name }
seats-remove-question = Take { $name } out of this game? The seat will be open to anyone who has the game’s link.
seats-free = free
seats-invited = invited
seats-not-reached = not reached
seats-ready = ready
seats-out =
    { $why ->
        [taken-out] taken out by the host
        [deadline] out: missed the deadline
        [misses] out: missed three deadlines in a row
        [absent] out: not there at the start
       *[resigned] resigned
    }
seats-winner = winner
seats-placed = { place-ordinal } place
seats-at-goal = at the goal
seats-on-cell =
    { $cell ->
        [0] at the start
       *[other] on { $cell }
    }
seats-to-play = to play
seats-yet-to-roll = yet to roll
seats-misses =
    { $turns ->
        [one] misses { $turns } turn
       *[other] misses { $turns } turns
    }
seats-can-win = can still win
seats-cannot-win = cannot win now

## Table talk.

chatter-title = Table talk
chatter-earlier = Show earlier messages
chatter-host = The host
chatter-who = Who is writing
chatter-say = Say something
chatter-send = Send
chatter-delete = Delete
chatter-delete-question = Delete “{ $text }” for everyone? Mail that has already gone out keeps it.
chatter-enough = That is all the messages that one player may send in a day.

## Links to hand out.

links-title = Links to share
links-title-with-guests = Who plays where
links-invite = Invite someone to the open seat
links-to-join = For anyone to join
links-to-watch = For anyone to watch
links-plays-here = { $name } plays at this screen
links-for-guest = For { $name } to play from elsewhere
links-code = A QR code of { $name }’s link
links-hand-out = Send each guest their link, or let them scan its code.
links-done = Go to the board
links-renew = Make a new link for { $name }
links-renew-question = Make a new link for { $name }? The old one will stop working.
links-take-out = Take { $name } out

## What the host sees of a seat that plays by mail.

mailed-invited = { $name } is invited at { $email }.
mailed-plays = { $name } plays by mail at { $email }.
mailed-status-pending = The latest mail has not gone out yet.
mailed-status-sent = The last mail went out.
mailed-status-saved = This server sends no mail.
mailed-status-delayed = The last mail is held up.
mailed-status-failed = The last mail could not be delivered.
mailed-status-unsubscribed = That address has asked for no more mail.
mailed-address-changing = { $name }’s address becomes { $email } once the link for that address is opened. Until then the old link works.
mailed-use-link = Invite { $name } by link instead
mailed-use-link-question = Open { $name }’s seat to whoever has the game’s link? You can then send them that link yourself.
mailed-change-address = Change the address
mailed-correct = Correct the name or address
mailed-invite-again = Send { $name }’s invitation again
mailed-new-link = Mail { $name } a new link
mailed-new-link-question = Mail { $name } a new link? The old one will stop working.
mailed-new-link-pending = Mail a new link to { $email }? The last one sent there will stop working.
mailed-new-link-unsubscribed = { $name } has turned mail off, so nothing can be sent until they turn it on again. Their only link will stop working now. Go ahead?
mailed-send-invitation = Send the invitation
mailed-send-link = Send a link to this address
mailed-same-address = That is the address that failed. Type another one.
mailed-seat-taken = This seat has just been taken, or is out of the game.
mailed-address-works = This address works again, or its seat is out of the game.

## How to play.

how-title = How to play
how-overshoot-stay = You need the exact number to finish.
how-overshoot-bounce = Too high a roll bounces back from the finish.
how-overshoot-win = You do not need the exact number to finish.
# An item of $jumps, below.
how-jump = { $from } to { $to }
how-each-ladder =
    { $count ->
        [0] There are no ladders.
       *[other] Ladders take you up: { $jumps }.
    }
how-each-snake =
    { $count ->
        [0] There are no snakes.
       *[other] Snakes take you down: { $jumps }.
    }

## Pausing the clock.

pausing-title = Pause the clock
pausing-title-paused = The clock is paused
pausing-about = Going away? During a pause nobody runs out of time or is reminded, and anyone can still roll. Everyone is told.
pausing-may-roll = Anyone can still roll.
pausing-used-up = You have less than a day of pause left in this game. The host can pause it for you.
pausing-why = Why (optional, seen by the players only)
pausing-how-long = For how long
pausing-length = { DURATION($seconds) }
pausing-start = Pause
pausing-end = End the pause
pausing-end-question =
    { $timed ->
        [true] End the pause now? Whoever has to roll gets the full time again.
       *[false] End the pause now?
    }

## Autopilot, and the ways out of a game.

options-for-player = Autopilot or resign
options-for-host = Call it off
options-for-link = Your details
options-autopilot-on = Turn autopilot on
options-autopilot-off = Turn autopilot off
options-autopilot-question = Roll for { $name } from now on, until autopilot is turned off?
options-autopilot-alone = No other person is rolling, so autopilot will play this game to its end at once. Go ahead?
options-resign = Resign
options-resign-question = Take { $name } out of this game for good?
options-erase = Erase my name and address
options-erase-question = Leave this game, and erase your name and address from it for good?
options-stop = Stop the game for everyone
options-stop-question = Stop this game for everyone? It cannot be taken up again.
