no-such-game = There is no such game.
no-such-seat = There is no such seat.
no-such-turn = There is no such turn.
game-engine-unknown = The game was made with engine version { $version }, and this program knows only versions 1 to { $newest }. A newer Ladderpost may know it.
game-crowded = Too many requests are changing this game at once. Try again in a moment.
game-is-over =
    { $status ->
        [aborted] The game is over: it is aborted.
       *[finished] The game is over: it is finished.
    }
    .page = The game is over.
game-still-waiting = The game waits for its seats to be taken and accepted.
    .page = The game has not started yet.
resign-before-start = The game waits for its seats to be taken and accepted. To give up a seat before the start, decline it.
seat-already-held =
    { $accepted ->
        [true] You already hold seat { $seat }.
       *[false] You already hold seat { $seat }: accept it instead.
    }
    .page = You already have a seat in this game.
other-turn-next = You expected turn { $expected }, but the next turn is { $next }.
    .page = The game has moved on since you last saw it.
seat-played-since = You expected turn { $expected }, but seat { $seat } has played since.
    .page = That turn has already been played.
real-dice-with-bots = The server cannot throw manual dice, so they do not go with bots.
real-dice-with-autopilot = The server cannot throw manual dice, so they do not go with autopilot.
real-dice-with-deadline-roll = The server cannot throw manual dice, so they do not go with onMiss "roll", which is the default: choose "skip" or "forfeit".
    .page = The server cannot throw real dice for someone who runs out of time. Choose to skip their turn, or to put them out.
server-stopping = This server is stopping. Try again in a moment.

## Rights.

host-only = Only the host of this game may do that.
no-seat-held = This token holds no seat in this game.
    .page = You have no seat in this game.
no-seat-played = This token plays no seat in this game.
    .page = You have no seat in this game.
seat-not-yours = This token does not play seat { $seat }. It plays: { $seats }.
    .page = That seat is not yours to play.
token-ended = The token was ended a moment ago.
    .page = This link or sign-in was ended a moment ago.
host-address-unconfirmed = This server mails invitations and links only for a host whose account has a confirmed e-mail address.
address-link-void = This link was for a change of address, which was cancelled, or the game ended before it was used.

## Where the game stands.

game-already-started = The game has already started.
game-managed = This game is part of something larger, so it can be played here but not changed.
too-few-to-start = A game can be started early only with two seats taken and accepted.
too-late-to-list = A game can become public only before anyone else has accepted, and seat { $seat } has.
    .page = A game can be listed only before anyone else has accepted.
rematch-too-early = A rematch can be asked for once the game is over.
rematch-host-deleted = The host of this game has been deleted. Start a new game instead.
rematch-host-banned = The host of this game can no longer play here. Start a new game instead.

## Making a game.

game-board-unknown = There is no board with the id { $id }. GET /boards lists those that you can use.
    .page = That board no longer exists.
seat-player-unknown = There is no player with the id { $id }.
character-taken = Another seat has that character. Pick another.
player-seated-twice = A player holds at most one seat in a game.
seat-shape-unknown = A seat is one of { "{" }name{ "}" }, { "{" }playerId{ "}" }, { "{" }name, email{ "}" }, { "{" }open: true{ "}" } and { "{" }name, bot: true{ "}" }.

## Seats.

no-open-seat = The game has no open seat.
resigning-seat-unnamed = This token plays seats { $seats }: name the seat that resigns.
    .page = Choose the seat that resigns.
seat-not-renamable = Only an open seat, or an invitation by mail that is not yet accepted, can be given a name and address. Only a guest can be renamed.
open-seat-needs-name = An open seat needs a name as well as an email.
left-seat-keeps-address = Seat { $seat } has left the game, so its address stays.
    .page = This player has left the game, so their address stays.
address-not-refused = The address of a seat that has accepted can be changed only once a mail server has refused that address for good, and this one has not been refused. An outage, or the refusal of one message, does not count.
seat-has-no-link = Only a guest, or a seat that is still playing by mail, has a link.
link-would-not-arrive = This seat's address has been refused, so a new link would not arrive, and its holder would be left with none. Give the seat a new address instead.
external-id-on-open-seat = An open seat has nobody in it for an externalId to name.
external-id-taken = Another seat of this game has this externalId.
external-id-unknown = No seat of this game has this externalId.
external-id-of-other-seat = This externalId is that of seat { $found }, not of seat { $seat }.

## Turns.

no-turn-owed = Seat { $seat } owes no turn in this round.
    .page = You have already played this round.
on-behalf-of-guest-only = Only the host can act on behalf of another, and only of a guest.
turn-not-reached = turn must be from 0 to { $last }, the latest turn of this game.
last-event-id-invalid = Last-Event-ID must be the number of a turn.

## Pauses.

pause-in-past = until must be in the future.
    .page = Choose a time in the future.
pause-not-yours = The game is paused already. Only the host, or whoever paused it, can change or end the pause.
pause-reason-not-yours = Only whoever paused the game can give the reason.
pause-too-long = The host may pause for up to { DURATION($seconds) } at a time.
pause-used-up = A player may pause one game for { DURATION($seconds) } in all, and you have { DURATION($secondsLeft) } left. The host can pause it for longer.

## Each of these says what a field must be.

expected-metadata = an object of up to { $entries } strings of up to { $valueLength } characters, with keys of up to { $keyLength }
expected-time-zone = an IANA time zone, such as Europe/London
expected-iso-time = a time in ISO 8601, such as 2027-01-09T18:00:00Z
expected-client-seed = 1 to 64 of A-Z, a-z, 0-9, _ and -
expected-throws = a list of throws, each a list of faces, such as [[6], [3]]
