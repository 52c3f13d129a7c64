ui-yes = Sí
ui-no = No, volver
ui-copy = Copiar
ui-copied = Copiado
ui-remove = Quitar
ui-name = Nombre
ui-email = Correo
ui-loading = Cargando…
ui-try-again = Reintentar
ui-new-game = Empezar otra partida
ui-day-and-time = { DATETIME($time, weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit") }
ui-fetching-game = Cargando la partida
ui-no-game = Aquí no hay ninguna partida
ui-no-game-why = La partida se eliminó de este servidor, o al enlace le falta una parte. Pregunta a quien te lo envió.

ui-advice-text = Escribe algo que se pueda leer, en una sola línea.
ui-advice-email = Escribe una sola dirección completa, como ana@example.org.
ui-advice-datetime-local = Esa fecha y hora no se pueden usar aquí.
ui-advice-number = Ese número no se puede usar aquí.

ui-unreachable = No se pudo conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.
ui-no-storage = Este navegador no te va a recordar. Permite que guarde datos de este sitio y vuelve a intentarlo.
ui-try-later = Inténtalo más tarde.

ui-open-seat = Lugar libre
ui-invited-seat = Alguien
ui-game-of = Partida de { $name }
ui-game-among = { $names }
ui-other-names =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } personas más
    }
ui-started-with-open-seat = La partida empezó con un lugar que nadie ocupó.

headline-waiting = Esperando a más gente
headline-invited = Te invitan a jugar
headline-your-turn = Te toca, { $name }
headline-waiting-for = Esperando a { $names }
headline-paused = En pausa, y esperando a { $names }
headline-computer = Tira la máquina
headline-all-done = Aquí a nadie le quedan turnos
headline-out = Estás fuera de esta partida
headline-at-goal = Llegaste a la meta
headline-placed = Quedaste en el puesto { $place }
headline-stopped = Esta partida se detuvo
headline-you-won = ¡Ganaste, { $name }!
headline-won = Ganó { $name }

absence-paused = { $name } pausó el reloj hasta el { ui-day-and-time }.
absence-paused-by-host = Quien organiza pausó el reloj hasta el { ui-day-and-time }.
absence-reason = Motivo: «{ $reason }»
absence-autopilot =
    { $count ->
        [one] { $names } está en piloto automático.
       *[other] { $names } están en piloto automático.
    }

host-news-failed = No se pudo entregar el correo a { $name }.
host-news-saved = Este servidor no envía correos, así que a { $name } no le llega ninguno.
host-news-delayed = El correo para { $name } va con retraso, y se volverá a intentar.
host-news-unsubscribed = { $name } desactivó los correos y no recibe avisos de esta partida.
host-news-declined = { $name } no va a jugar.
ui-board-standard = Clásico
ui-board-milton-bradley = Milton Bradley
ui-download-picture = Descargar la imagen
ui-board-version = { $name } ({ $number })
