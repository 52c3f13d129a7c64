mail-subject-named = { $name } ({ game-title })
mail-subject-with = { game-title } con { $names }
mail-subject-more = { $count } más
mail-game-name = Partida: «{ $name }»
mail-open-game = Abrir la partida
mail-board-alt = El tablero, con cada ficha donde dice la lista de participantes.
mail-keep-private = Quien tenga este correo puede jugar por ti, así que no lo reenvíes.
mail-check-game = Verificar esta partida
mail-receipt = Tu comprobante, que permite ver si alguien altera la partida: { $receipt }
mail-unsubscribe = Dejar de recibir correos de esta partida, o de todas
mail-label = { $label }:
mail-time = { DATETIME($time, weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", timeZoneName: "short") }

mail-play-button =
    { $inRounds ->
        [true] Jugar esta ronda
       *[false] Jugar este turno
    }
mail-play-for-guest = Tú organizas esta partida. Juega por esa persona, o avísale.
mail-dice-ready = Los dados te esperan.
mail-round-tap =
    { $turns ->
        [one] Empezó la ronda { $round }. Con un toque juegas tu turno, sin esperar a nadie.
       *[other] Empezó la ronda { $round }. Con un toque juegas tus { $turns } turnos, sin esperar a nadie.
    }
mail-round-throw =
    { $turns ->
        [one] Empezó la ronda { $round }. Juega tu turno con tus dados, sin esperar a nadie.
       *[other] Empezó la ronda { $round }. Juega tus { $turns } turnos con tus dados, sin esperar a nadie.
    }
mail-waiting-for-seats = La partida empieza cuando todos los lugares estén ocupados. Te escribiremos cuando te toque.
mail-waiting-for = La partida espera a { $names }.
mail-play-by = Tienes { DURATION($seconds) } para jugar, hasta el { mail-time }.
mail-paused-until =
    { $byHost ->
        [true] Quien organiza puso la partida en pausa hasta el { mail-time }, pero se puede seguir jugando.
       *[false] { $name } puso la partida en pausa hasta el { mail-time }, pero se puede seguir jugando.
    }

mail-own-throws =
    { $isGuest ->
        [true] Sus tiradas
       *[false] Tus tiradas
    }
mail-since-own-turn =
    { $isGuest ->
        [true] Desde su último turno
       *[false] Desde tu último turno
    }
mail-game-so-far = La partida hasta ahora
mail-latest-turns = Los últimos turnos
mail-talk = Charla
mail-talk-line = { $name }: «{ $text }»
mail-talk-by-host = Quien organiza: «{ $text }»

mail-players = Participantes
mail-open-seat = Un lugar libre
mail-player =
    { $isReader ->
        [true] { $name } (tú): { SERIES($steps) }
       *[false] { $name }: { SERIES($steps) }
    }
mail-note-ladder = escalera arriba desde la { $from }
mail-note-snake = serpiente abajo desde la { $from }
mail-note-bounce = rebote hasta la { $to }
mail-note-special = casilla especial en la { $from }
mail-note-card = una carta en la { $from }
mail-note-bonus-limit = demasiadas tiradas extra
mail-note-late = fuera de plazo
mail-note-lost =
    { $lost ->
        [one] un turno perdido por el plazo
       *[other] { $lost } turnos perdidos por el plazo
    }
mail-note-skipped = un turno sin jugar
mail-note-many =
    { $turns ->
        [one] { $turns } turno desde { mail-note-origin }
       *[other] { $turns } turnos desde { mail-note-origin }
    }
mail-note-origin =
    { $from ->
        [0] la salida
       *[other] la { $from }
    }
mail-note-cell =
    { $cell ->
        [0] en la salida
       *[other]
            { $hasPlayed ->
                [true] ahora en la { $cell }
               *[false] en la { $cell }
            }
    }
mail-note-goal =
    { $turns ->
        [one] en la meta en { $turns } turno
       *[other] en la meta en { $turns } turnos
    }
mail-note-catchers = aún al alcance de { $names }
mail-note-place =
    { $place ->
        [1] primer puesto
       *[other] puesto { $place }
    }
mail-note-invited = con invitación
mail-note-autopilot = en piloto automático

mail-invitation-tag = Invitación
mail-invitation-heading = { $host } te invita a jugar a { game-title }
mail-invitation-heading-no-host = Te invitan a jugar a { game-title }
mail-invitation = Hola, { $name }. Hay un lugar para ti. Recibirás un correo cuando te toque, y no necesitas cuenta ni contraseña.
mail-invitation-ignore = ¿Prefieres no jugar? Entonces no hagas nada: no te escribiremos más sobre esta partida.
mail-invitation-button = Abrir la invitación
mail-link-tag = Nuevo enlace
mail-link-heading = Aquí tienes tu nuevo enlace
mail-link = Quien organiza cambió tu enlace a esta partida. Los de correos anteriores ya no funcionan.
mail-on-heading = Vuelves a recibir correos
mail-on-again = Aquí tienes tu enlace a esta partida. Usa este, por si quien organiza lo cambió mientras no recibías correos.
mail-moving-heading = { $name }, ¿es esta tu dirección?
mail-moving-why = Tus correos de esta partida no se podían entregar, así que quien organiza puso esta otra dirección.
mail-moving-how = Cuando abras la partida con este enlace, sus correos llegarán aquí y tu enlace anterior dejará de funcionar. En caso de que esto no sea para ti, no hagas nada.

mail-turn-tag = Te toca
mail-turn-heading =
    { $isGuest ->
        [true] Le toca a { $name }
       *[false] Te toca, { $name }
    }
mail-reminder-tag = Recordatorio
mail-reminder-heading =
    { $isGuest ->
        [true] Sigue siendo el turno de { $name }
       *[false] Sigue siendo tu turno, { $name }
    }
mail-result-tag = Resultado
mail-result-won =
    { $isReader ->
        [true] ¡Ganaste!
       *[false] ¡Ganó { $name }!
    }
mail-result-no-winner = La partida terminó sin que nadie ganara
mail-result-why =
    { $reason ->
        [last-seat] Aquí termina la partida, porque solo quedaba una persona jugando.
        [host] Quien organiza dio por terminada la partida antes del final.
        [abandoned] Todo el mundo dejó la partida, así que se detuvo.
        [turn-limit] El servidor detuvo la partida porque llegó al máximo de turnos permitido.
       *[finish] Aquí termina la partida.
    }
mail-result-host-deleted = Quien organizaba eliminó su cuenta, y esta partida no se jugará.
mail-result-rematch = Puedes pedir la revancha en su página.
mail-result-button = Ver el resultado

mail-confirm-subject = Confirma tu dirección en Ladderpost
mail-confirm-heading = ¿Es esta tu dirección?
mail-confirm-why = Alguien la puso para jugar a { game-title } como «{ $name }». Confírmala para que te avisemos cuando te toque y para poder iniciar sesión por correo.
mail-confirm-button = Confirmar mi dirección
mail-confirm-ignore = El enlace funciona durante 7 días. Si no fuiste tú, no hagas nada: no recibirás correos de sus partidas.
mail-sign-in-heading = Inicia sesión en Ladderpost
mail-sign-in-how = Cada enlace sirve una sola vez y dura 15 minutos. Ábrelo en el dispositivo donde quieras iniciar sesión.
mail-sign-in-button = Entrar como { $name }
mail-sign-in-ignore = Si no lo pediste, no hagas nada. Nadie puede entrar sin el enlace.
