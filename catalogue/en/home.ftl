## A first visit.

home-welcome = Snakes and Ladders, a turn at a time
home-welcome-lead = Play round one screen, or over days by mail with someone far away. There is nothing to install.
home-welcome-lead-no-mail = Play round one screen, or over days by link with someone far away. There is nothing to install.
home-welcome-picture = A board of a hundred cells with snakes and ladders
home-lets-play = Let’s play
home-played-before = Played here before?
home-sign-in = Sign in by mail

## The doors, and the lists of games.

home-hello = Hello, { $name }
home-door-computer = Play the computer
home-door-computer-hint = It starts at once.
home-door-others = Play with others
home-door-others-hint = At this screen, or far away.
home-unconfirmed = Your address is not confirmed yet, so you are not told when it is your turn.
home-confirm = Confirm it
home-my-games = Your games
home-my-games-empty = None yet. The games that you start or join will be here.
home-show-more = Show more
home-list-stale = This list could not be refreshed, and may be out of date.
home-forget = Forget the links opened here
home-forget-question = Forget the game links that were opened on this device? To play those seats again, you will need the links.
home-lobby = Open to anyone
home-lobby-empty = Nobody else is looking for players just now. Add an open seat to your game and list it, and others will find it here.
home-lobby-offer =
    { $free ->
        [one] { $free } seat free
       *[other] { $free } seats free
    }, { $limit ->
        [turn] { DURATION($seconds) } for each turn
        [round] { DURATION($seconds) } for each round
       *[none] no time limit
    }

## The form for a new game.

home-new-game = Start a game
home-start = Start the game
home-game-name = A name for the game (optional)
home-list = List this game for anyone to join
home-list-hint = Anyone can then see it, and its players’ names. Otherwise only people with the link can.
home-host-address = First confirm your own address
home-host-address-why = This server mails invitations only for a host who has confirmed an address. Your game is kept on this device meanwhile. Or leave the e-mails above empty, and you get links to hand on.
home-host-address-send = Mail me the link
home-host-address-change = Change the address
home-host-address-done = Your address is confirmed. Now press “{ home-start }”.

home-seats = Who is playing?
home-seats-by-mail = With an e-mail, we invite them and tell them of each turn. Anyone else who is not at this screen gets a link from you.
home-seats-by-link = This server sends no mail. Once the game starts, you get a link to hand to each person who is not at this screen.
home-seat-add =
    { $kind ->
        [me] + Me
        [bot] + Computer
        [open] + Open seat
       *[person] + Person
    }
# Stands beside the name of a seat.
home-seat-tag =
    { $kind ->
        [me] you
        [bot] computer
       *[open] first to join
    }
# $letter is that of the seat's piece.
home-seat = Player { $number }
home-seat-open = Open seat
home-seat-remove = Remove { $name }
home-seat-remove-unnamed = Remove player { $number }
home-seat-name = Name
home-seat-email = E-mail (optional)
home-seat-here = Plays at this screen
home-seat-bot-fault = This board is played with real dice, which the computer cannot throw.
# Names for computer players, with a comma between them. These are birds.
home-bot-names = Robin, Wren, Finch, Lark, Swift, Heron, Plover, Linnet
home-bot-number = Robot { $number }

home-board = Board
home-board-unnamed = Unnamed, { $size } cells
home-board-deleted = This board has been deleted. Choose another.
home-board-summary =
    { $size } cells, { $snakes ->
        [one] { $snakes } snake
       *[other] { $snakes } snakes
    }, { $ladders ->
        [one] { $ladders } ladder
       *[other] { $ladders } ladders
    }.
home-board-design = Design your own

home-pace = Pace
home-pace-one-at-a-time = One player at a time
home-pace-rounds =
    { $turns ->
        [one] { $turns } turn a round
       *[other] { $turns } turns a round
    }
home-pace-rounds-long =
    { home-pace-rounds } ({ $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    })
home-pace-capture = Players go one at a time, since landing on someone sends them back.
home-pace-scripted = Players go one at a time, since this board’s throws are set in advance.
home-pace-in-turn = Each waits for the one before.
home-pace-at-once =
    { $turns ->
        [one] Everyone plays at once, and one tap plays { $turns } turn.
       *[other] Everyone plays at once, and one tap plays { $turns } turns.
    }
home-pace-working = Working out how long it takes…
# $span is one of the four below.
home-forecast-turns =
    { $count ->
        [one] It takes about { $count } turn: { $span } at one a day.
       *[other] It takes about { $count } turns: { $span } at one a day.
    }
home-forecast-rounds =
    { $count ->
        [one] It takes about { $count } round: { $span } at one a day.
       *[other] It takes about { $count } rounds: { $span } at one a day.
    }
home-span-days =
    { $count ->
        [one] a day or so
       *[other] { $count } days or so
    }
home-span-weeks =
    { $count ->
        [one] a week or so
       *[other] { $count } weeks or so
    }
home-span-months =
    { $count ->
        [one] a month or so
       *[other] { $count } months or so
    }
home-span-years =
    { $count ->
        [one] a year or so
       *[other] { $count } years or so
    }

home-clock-turn = Time for each turn
home-clock-round = Time for each round
home-clock-none = No limit
home-clock-length = { DURATION($seconds) }
home-clock-miss = If someone runs out
home-clock-on-miss =
    { $onMiss ->
        [skip] Skip their turn
        [forfeit] They are out
       *[roll] Roll for them
    }
home-clock-miss-fault = This board is played with real dice, so nobody can be rolled for.
home-rest-days = Rest days
# ZONE gives a name such as "Egypt Time".
home-rest-days-about = The clock stands still on these days, { ZONE($zone) }.
home-rest-days-fault = Leave at least one day on which the clock runs.

## House rules, which the designer offers too.

house-rules = House rules
house-more = More rules
house-classic = Classic
house-classic-hint = One roll a turn, and the exact number to finish.
house-six-again = A six rolls again
house-three-sixes = Three sixes lose the turn
house-bounce = Bounce back
house-bounce-hint = Too high a roll bounces off the last cell.
house-places = Play for places
house-places-hint = Go on until everyone is home.
house-no-exact-roll = No exact roll needed to finish
house-six-to-start = A six to start
house-capture = Landing on someone sends them back
house-dice = Dice
house-finish = Finish on cell
house-finish-advice = Choose a cell from 2 to { $size }.
house-dead-end = With these rules a piece could get stuck for good. Tick “{ house-bounce }”, or change the dice or the finish under “{ house-more }”.
house-unwinnable = With these rules nobody could reach the finish. Change the dice or the finish under “{ house-more }”.
