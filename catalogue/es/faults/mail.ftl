no-such-unsubscribe-link = Ese enlace para darse de baja no existe.
unsubscribe-game-removed = Esa partida no existe.
    .page = Esa partida se eliminó, así que ya no envía correos.
