## What does not hold in a game's record, or in what the server has stored of it.
## $field is a name of the API, such as toCell. $found and $wanted are its values.

seed-not-committed = The server seed is not the one that the commitment promised.
turn-out-of-place = Turn { $found } stands where turn { $wanted } should.
impossible-client-seed = The turn has a client seed that no player could have sent.
throw-differs = Throw { $number } has { $field } { $found }, but playing it again gives { $wanted }.
throw-count-differs = The turn has { $found } throws, but playing it again gives { $wanted }.
hash-differs =
    { $first ->
        [true] The hash does not follow from this turn and the setup.
       *[false] The hash does not follow from this turn and the hash of the turn before.
    }
hash-differs-by-time = { hash-differs } Its playedAt has been rewritten, perhaps by a JSON tool: check the file as the server gave it.
receipt-differs = The receipt does not match: this is not the history that the player was shown.
receipt-past-the-end = There is a receipt for this turn, but the record stops at turn { $last }.
stored-engine-differs = The game is stored with engine version { $found }, but its rules are those of version { $wanted }.
stored-turns-stop = The game has reached turn { $reached }, but its stored turns stop at { $last }.
stored-turn-damaged = Turn { $turn } is damaged on the server. The game's audit tells how.
stored-turn-stray = Turn { $turn } is stored, but the game's state has not reached it.
stored-turn-differs =
    { $field ->
        [landedCell] A throw's landedCell
        [effects] A throw's list of effects
       *[other] The turn's { $field }
    } is stored as { $found }, but playing the game again gives { $wanted }.
stored-game-differs =
    The game's { $field ->
        [pieces] number of pieces
        [lastHash] last hash
       *[other] { $field }
    } is stored as { $found }, but playing the game again gives { $wanted }.
stored-piece-differs = The game's piece of seat { $seat } is stored as { $found }, but playing the game again gives { $wanted }.
