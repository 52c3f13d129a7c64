## The screen that goes through a game's turns.

# In the browser's tab, before the game's title.
replay-tab = Replay
replay-back-to-game = Back to the game
replay-stops-short = The replay stops short: turn { $turn } is missing or damaged on the server. Verify, below, tells more.
replay-at-start = The start
replay-at-turn = Turn { $turn } of { $turns }
replay-at-turn-in-round = Turn { $turn } of { $turns }, in round { $round }
replay-no-rolls = Nobody has rolled yet.
replay-slider = Turn
replay-turn = Turn { $turn }
replay-back = Back
replay-next = Next
replay-play = Play
replay-pause = Pause

## The chart of chances.

odds-title = Chance of winning
odds-chart = Each player’s chance of winning, turn by turn. The list below gives the figures for the chosen turn.
odds-none-capture = The chances cannot be worked out in a game where pieces send each other back.
odds-none-too-many = The chances cannot be worked out here: this game could take too many different courses.
odds-start = Start
odds-as-of = As things stood after turn { $turn }.
odds-exactly = { PERCENT($share) }
odds-under = under { PERCENT($share) }
odds-over = over { PERCENT($share) }

## Each player's throws.

luck-title = The luck of the dice
luck-about = How often each number came up. The dashed line is the average for fair dice; one game often strays far from it.
luck-throws =
    { $throws ->
        [one] { $throws } throw
       *[other] { NUMBER($throws) } throws
    }
luck-jumps =
    { $ladders ->
        [one] { $ladders } ladder
       *[other] { NUMBER($ladders) } ladders
    }, { $snakes ->
        [one] { $snakes } snake
       *[other] { NUMBER($snakes) } snakes
    }
# For screen readers. $counts is a list of luck-face.
luck-chart = { $counts }. Fair dice give { NUMBER($fair, minimumFractionDigits: 1, maximumFractionDigits: 1) } of each.
luck-face =
    { $count ->
        [one] { $face }: { $count } time
       *[other] { $face }: { NUMBER($count) } times
    }

## Checking the dice. A record "holds" when every check of it passes.

verify-title = Were the dice fair?
verify-about = The dice were sealed before the first roll. Your own browser can check every throw against that seal, and this page against the throws.
verify-receipt = A receipt from a mail, if you have one
verify-no-receipt = That is not a whole receipt, so nothing was checked. A receipt is a number, a colon and 64 letters and digits. Paste it again, or leave the box empty.
verify-button = Verify
verify-download = Download the record
verify-download-csv = Download for a spreadsheet (CSV)
verify-holds = This game holds.
verify-holds-so-far = This game holds so far.
verify-throws-right =
    { $turns ->
        [one] Every throw follows from the seal, and every move is right and as this page shows it ({ $turns } turn).
       *[other] Every throw follows from the seal, and every move is right and as this page shows it ({ NUMBER($turns) } turns).
    }
verify-moves-right =
    { $turns ->
        [one] Every move is right, and as this page shows it ({ $turns } turn).
       *[other] Every move is right, and as this page shows it ({ NUMBER($turns) } turns).
    }
verify-dice-later = The dice can be checked once it is over.
verify-gone-on =
    { $turns ->
        [one] The game has gone on for { $turns } turn since you opened this page. Reload it to catch up.
       *[other] The game has gone on for { NUMBER($turns) } turns since you opened this page. Reload it to catch up.
    }
verify-receipts =
    { $receipts ->
        [0] This browser has no receipts of its own to compare.
        [one] It matches the { $receipts } receipt that this browser kept of your rolls.
       *[other] It matches the { NUMBER($receipts) } receipts that this browser kept of your rolls.
    }
verify-receipt-matches =
    { $turn ->
        [0] The receipt for the setup matches.
       *[other] The receipt for turn { $turn } matches.
    }
verify-no-audit = The server’s own check of its data gave no answer.
verify-caveat-loaded = The dice were loaded: some numbers came up more easily than others.
verify-caveat-scripted = The dice were scripted: the host chose every throw beforehand.
verify-caveat-manual = The dice were manual: the players threw real dice, so each throw is what they said it was.

## Who had a choice. These must accuse nobody. A player "stirs" the dice by sending a random word with a roll.

verify-choices = Could anyone pick their throws?
verify-could-not-pick =
    { $sentSeeds ->
        [true] { $name } could not have picked a throw after their first roll.
       *[false] { $name } could not have picked a throw.
    }
verify-could-pick =
    { $count ->
        [one] { $name } could have picked their throw on { $count } turn after their first roll.
       *[other] { $name } could have picked their throw on { NUMBER($count) } turns after their first roll.
    }
verify-no-accusation = Having the chance does not mean that anyone took it. Playing by mail, on another device or with another program looks the same.
verify-first-roll = A first roll is always a choice. It lasts until a player on another device stirs something secret into the dice.
verify-no-other-stirred = No other player stirred the dice after the first roll of { $name }, so that one choice could have settled every throw since.
verify-nobody-stirred = No player stirred the dice, so whoever runs the server could have known, or chosen, every throw from the start.
verify-who-gains = Only someone who can read the server’s data could gain by such a choice.
verify-other-choices = For someone who can read the server’s data, these are choices too:
verify-left-to-autopilot =
    { $count ->
        [one] Autopilot played { $count } turn for { $name }.
       *[other] Autopilot played { NUMBER($count) } turns for { $name }.
    }
verify-left-to-deadline =
    { $count ->
        [one] { $name } missed the deadline for { $count } turn.
       *[other] { $name } missed the deadline for { NUMBER($count) } turns.
    }
verify-round-order = In each round the players chose when to roll, and their order changes the throws.
verify-luck = How lucky was the winner?
verify-finished-in =
    { $count ->
        [one] { $name } finished in { $count } turn.
       *[other] { $name } finished in { NUMBER($count) } turns.
    }
verify-chance = By luck alone, a player finishes at least that quickly in about { PERCENT($chance) } of games.
verify-chance-one-in = By luck alone, a player finishes at least that quickly in about 1 game in { NUMBER($games, maximumSignificantDigits: 2) }.
verify-chance-tiny = By luck alone, a player finishes at least that quickly in fewer than 1 game in a billion.

## What a record cannot show, and what does not hold.

verify-imposed = No record can show that these were just:
# In place of $name, below.
verify-open-seat = A seat that nobody took
verify-skipped =
    { $name } was skipped by a deadline at { $count ->
        [one] turn
       *[other] turns
    } { $turns }.
verify-put-out =
    { $byHost ->
        [true] { $name } was put out of the game by the host at turn { $turns }.
       *[false] { $name } was put out of the game by a deadline at turn { $turns }.
    }
verify-unreadable = The record cannot be read, so nothing was checked.
verify-invalid = This record does not hold.
verify-different = This page does not show the game in the record.
verify-audit-fails = The record holds, but the server’s own check finds that its stored data has been changed.
verify-more-differences =
    { $count ->
        [one] And { $count } more difference.
       *[other] And { NUMBER($count) } more differences.
    }
verify-advice = Download the record and show it to whoever runs this server.
verify-technical = What to tell them
# $finding is one of those below.
verify-at-turn = Turn { $turn }: { $finding }
verify-found-bad-setup = No game could have had this board with these rules.
verify-found-bad-seed = The dice are not the ones that were sealed.
verify-found-missing-turn = It is missing from the record.
verify-found-illegal-turn = The rules do not allow it.
verify-found-wrong-dice = It has other throws or cards than the dice give.
verify-found-wrong-move = A piece did not go where its throw leads.
verify-found-wrong-hash = It has been changed since it was played.
verify-found-wrong-state = The winner or the position that is stored is not the one that the turns lead to.
verify-found-wrong-receipt = The receipt does not match. Either it is from another game, or this game has been rewritten since.

## Where the page and the game's record disagree.

differs-game = The record is that of another game.
differs-seal = The dice have another seal here than in the record.
differs-seed = The game is over, but the record does not open the seal of its dice.
differs-players =
    { $shown ->
        [one] This page shows { $shown } player, but the record has { $recorded }.
       *[other] This page shows { $shown } players, but the record has { $recorded }.
    }
differs-board = The board on this page is not the one in the record.
differs-rules = The rules on this page are not those in the record.
differs-dice = The dice on this page are not those in the record.
differs-winner = This page says that { $shown } won, but by the record { $recorded } did.
differs-no-winner-shown = This page says that nobody won, but by the record { $recorded } did.
differs-no-winner-recorded = This page says that { $shown } won, but by the record nobody did.
differs-over = This page says that the game is over, but the record stops before its end.
differs-not-over = This page says that the game goes on, but by the record it is over.
differs-ending = The game ended in another way by the record than on this page.
differs-to-play = This page says that { $name } is to play, but the record does not.
differs-length =
    { $shown ->
        [one] By this page the game has { $shown } turn, but the record has { $recorded }.
       *[other] By this page the game has { $shown } turns, but the record has { $recorded }.
    }
differs-cells = Turn { $turn } goes from cell { $shownFrom } to { $shownTo } here, but from { $from } to { $to } by the record.
differs-throws = Turn { $turn } has other throws or moves here than by the record.
differs-receipt = Turn { $turn } has another receipt or time here than in the record.
differs-place =
    { $name } has { $shown ->
        [0] no place
       *[other] place { $shown }
    } here, but { $recorded ->
        [0] no place
       *[other] place { $recorded }
    } by the record.
differs-cell = { $name } is on cell { $shown } here, but on { $recorded } by the record.
differs-status = Whether { $name } is still playing differs between this page and the record.
differs-skips =
    { $shown ->
        [one] { $name } has { $shown } turn to skip here, but { $recorded } by the record.
       *[other] { $name } has { $shown } turns to skip here, but { $recorded } by the record.
    }
differs-name = { $name } has another name in the record.
differs-odds = The chances of winning after turn { $turn } are not those that the record gives.
