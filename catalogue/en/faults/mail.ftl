no-such-unsubscribe-link = There is no such unsubscribe link.
unsubscribe-game-removed = There is no such game.
    .page = That game has been removed, so it sends no more mail.
