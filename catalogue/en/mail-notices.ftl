## Mail that tells the host of a seat. A tag stands in brackets before the subject.

notice-declined-tag = Declined
notice-declined-heading = { $name } has declined
notice-declined = Their seat is open. You can invite someone else, or start without them.
notice-joined-tag = Joined
notice-joined-heading = { $name } has joined
notice-joined =
    { $hasBegun ->
        [true] They took an open seat, and the game has begun.
       *[false] They took an open seat. The game starts once every seat is taken.
    }
notice-unanswered-tag = No answer
notice-unanswered-heading = Still waiting for { $names }
notice-unanswered = The invitation has had no answer for three days. You can send it again, invite someone else, or start without them.
notice-failed-tag = Mail failed
notice-failed-heading = Mail does not reach { $name }
notice-failed = A mail about this game could not be delivered to { $address }.
notice-failed-correct = Check the address with them: you can correct it on the game’s page.
notice-failed-stays = The address stays, since it can be replaced only if a mail server says that it does not exist while the seat is in the game. The next mail will be tried as usual.
notice-failed-button = Correct the address
notice-move-failed-heading = The new address for { $name } does not work
notice-move-failed = Mail about this game could not be delivered to it, or its owner wants none, so the change is cancelled. You can give another address on the game’s page.

## Mail that tells a player of what someone else did.

notice-move-tag = New address
notice-move-heading = The host has given a new address for { $name }
notice-move = Mail about this game did not reach the old one. The seat passes to the new address once the link that was mailed there is used.
notice-move-cancel =
    { $isReader ->
        [true] If the new address is not yours, open the game with the link in this mail, which cancels the change.
       *[false] Until then the old link works, and using it cancels the change.
    }
notice-forfeited-tag = Out of time
notice-forfeited-heading =
    { $isGuest ->
        [true] { $name } is out of the game
       *[false] You are out of the game
    }
notice-forfeited = The deadline was missed, and under this game’s rules that ends a player’s game.
notice-forfeited-misses = Three deadlines in a row were missed, and that ends a player’s game.
notice-removed-tag = Seat taken back
notice-removed-heading = The host has taken back your seat
notice-removed = You are no longer in this game, and will hear no more of it.
notice-removed-button = Start a game of your own
notice-deadline-tag = Deadline
notice-deadline-changed = The host has changed the deadline
notice-deadline-lifted = The host has lifted the deadline
notice-no-host-tag = No host
notice-host-deleted = The host has deleted their account
notice-host-left = The host has left the game
notice-no-host = The game goes on without a host. It has a deadline, so that it can end by itself.
notice-paused-tag = Paused
notice-paused-heading =
    { $by ->
        [reader] You have paused the game
        [host] The host has paused the game
       *[seat] { $name } has paused the game
    }
notice-paused = No deadline runs until { mail-time }, and nobody is reminded. The game can still be played.
notice-resumed-tag = Resumed
notice-resumed-heading = The pause is over
notice-rematch-tag = Rematch
notice-rematch-heading =
    { $by ->
        [reader] You have asked for a rematch
        [host] The host has asked for a rematch
       *[seat] { $name } has asked for a rematch
    }
notice-rematch =
    { $isHost ->
        [true] It has the same board and rules. You host it, and it starts once the others have accepted.
       *[false] It has the same board and rules. Your invitation comes in a mail of its own.
    }
notice-rematch-button =
    { $isHost ->
        [true] Open the rematch
       *[false] Open the last game
    }
