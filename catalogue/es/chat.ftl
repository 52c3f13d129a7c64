chat-ping = Esto es una prueba de Ladderpost. Aquí se contarán tus partidas de Serpientes y Escaleras.
chat-started = Empieza una partida de Serpientes y Escaleras: { $names }.
chat-more-turns =
    { $count ->
        [one] … { $count } turno más …
       *[other] … { $count } turnos más …
    }
chat-waiting = Esperando a { $names }.
chat-won = La partida terminó: ganó { $name }.
chat-ended =
    { $reason ->
        [host] Quien organiza dio por terminada la partida.
        [abandoned] La partida terminó porque se fue todo el mundo.
        [turn-limit] La partida se detuvo al llegar al límite de turnos.
       *[other] La partida terminó.
    }
chat-watch = Para verla: { $link }
