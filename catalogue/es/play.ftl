play-dead-link = Este enlace ya no da un lugar en la partida. Para jugar, abre tu último correo sobre ella o pide otro enlace a quien la organiza.
play-offline = Sin conexión con la partida. No se pierde nada: esta página se pondrá al día sola.
play-tab-your-turn = Te toca
play-prompt = Qué pasa ahora
play-rolling = Tira { $name }…
play-you-host = Organizas tú
play-you-watch = Estás mirando
play-you-are = Eres { $name }
play-here =
    { $count ->
        [one] Aquí juega { $count }
       *[other] Aquí juegan { $count }
    }
play-restored = Esta partida se recuperó de una copia de seguridad, y puede que alguien haya visto el secreto de sus dados. Por eso los dispositivos ya no agitan los dados, para que nadie pueda elegir una tirada.
play-story = Qué pasó
play-replay-turns = Repasar todos los turnos

roll-button = Tirar
roll-real-dice = ¿Qué salió en tus dados? Incluye las tiradas extra.
roll-wrong-throws = Eso no es un turno completo. Escribe lo que salió en cada dado, del 1 al { $faces }, con todas las tiradas extra que den las reglas y ninguna más.
roll-for = Tirar por { $name }
roll-for-question = { $name } no está en esta pantalla. ¿Tirar en su nombre de todos modos? Todo el mundo verá que lo hiciste.
roll-aim =
    { $inRounds ->
        [true] Gana quien llegue a la { $goal } en menos turnos.
       *[false] Gana quien llegue primero a la { $goal }.
    }
roll-round = Ronda { $round }
roll-round-owed =
    { $turns ->
        [one] Ronda { $round } ({ $turns } turno)
       *[other] Ronda { $round } ({ $turns } turnos)
    }
roll-can-catch = { $leader } sigue al alcance de { $names }.
roll-none-can-catch = Ya nadie puede alcanzar a { $leader }, que ganará cuando se jueguen los últimos turnos.
roll-time-left = Tiempo: { DURATION($seconds) }
roll-clock-waits = El reloj arranca cuando alguien juegue.
roll-time-up = Se acabó el tiempo

waiting-seat-lost = Ya no tienes lugar en esta partida.
waiting-for-invited =
    { $named ->
        [0] La partida empieza cuando acepten todas las personas invitadas.
        [one] La partida empieza cuando acepte { $names }.
       *[other] La partida empieza cuando acepten { $names }.
    }
waiting-for-open =
    { $open ->
        [one] La partida empieza cuando se una otra persona.
       *[other] La partida empieza cuando se unan { $open } personas más.
    }
waiting-for-both =
    La partida empieza cuando { $named ->
        [0] acepten todas las personas invitadas
        [one] acepte { $names }
       *[other] acepten { $names }
    } y { $open ->
        [one] se una otra persona
       *[other] se unan { $open } personas más
    }.
waiting-share = Envía este enlace a alguien
waiting-leave = Dejar la partida
waiting-leave-question = ¿Dejar tu lugar en esta partida?
waiting-host-may-close = Puedes cerrar esta página. Si tienes una dirección confirmada en { $account }, te escribimos cuando pase algo.
waiting-account = tu cuenta
waiting-start = Empezar sin esperar
waiting-start-question = ¿Empezar ya? Quien falte se quedará fuera de esta partida.
waiting-invitation =
    { $count ->
        [0] Juega a Serpientes y Escaleras.
       *[other] Juega a Serpientes y Escaleras con { $names }.
    }
waiting-accept = Aceptar
waiting-decline = No, gracias
waiting-join = Unirme
waiting-join-as = Unirme como { $name }
waiting-no-seat = Aquí ya no queda un lugar libre para ti.

ending-places = Puestos
ending-replay = Repasar y verificar los dados
ending-host-gone = Quien organizaba la canceló, o eliminó su cuenta.
ending-stopped = Quien organiza la detuvo.
ending-called-off = Quien organiza la canceló antes de empezar.
ending-abandoned = No queda nadie para jugarla.
ending-turn-limit = La partida llegó al máximo de turnos permitido.
ending-last-seat = No queda nadie más para jugar.
ending-play-again = Jugar otra vez
ending-enter-rematch = Ir a la revancha
ending-watch-rematch = Ver la revancha

farewell-declined = Rechazaste la invitación
farewell-left = Dejaste la partida
farewell-erased = Tus datos se borraron
farewell-seat-free = Tu lugar queda libre para otra persona, y quien organiza puede verlo. Puedes cerrar esta página.
farewell-all-gone = Tu nombre y tu dirección ya no están en esta partida, y tu enlace tampoco. Puedes cerrar esta página.
farewell-home = Ir a Partidas
farewell-look = Ver la partida

seats-title = Participantes
seats-computer = máquina
seats-autopilot = piloto automático
seats-remove = Quitar a { $name }
seats-remove-question = ¿Sacar a { $name } de esta partida? Su lugar quedará libre para cualquiera que tenga el enlace de la partida.
seats-free = libre
seats-invited = con invitación
seats-not-reached = no le llegó
seats-ready = ya está
seats-out =
    { $why ->
        [taken-out] fuera: lo decidió quien organiza
        [deadline] fuera: no jugó a tiempo
        [misses] fuera: dejó pasar tres plazos seguidos
        [absent] fuera: no estaba al empezar
       *[resigned] se retiró
    }
seats-winner = ganó
seats-placed = puesto { $place }
seats-at-goal = en la meta
seats-on-cell =
    { $cell ->
        [0] en la salida
       *[other] en la { $cell }
    }
seats-to-play = le toca
seats-yet-to-roll = le falta tirar
seats-misses =
    { $turns ->
        [one] pierde { $turns } turno
       *[other] pierde { $turns } turnos
    }
seats-can-win = aún puede ganar
seats-cannot-win = ya no puede ganar

chatter-title = Charla
chatter-earlier = Ver mensajes anteriores
chatter-host = Quien organiza
chatter-who = Quién escribe
chatter-say = Di algo
chatter-send = Enviar
chatter-delete = Borrar
chatter-delete-question = ¿Borrar «{ $text }» para todo el mundo? Seguirá en los correos ya enviados.
chatter-enough = Ya enviaste todos los mensajes que se permiten en un día.

links-title = Enlaces para compartir
links-title-with-guests = Quién juega dónde
links-invite = Invitar a alguien al lugar libre
links-to-join = Para que se una cualquiera
links-to-watch = Para que mire cualquiera
links-plays-here = { $name } juega en esta pantalla
links-for-guest = Para que { $name } juegue desde otro sitio
links-code = Código QR del enlace de { $name }
links-hand-out = Envía a cada persona su enlace, o deja que escanee su código.
links-done = Ir al tablero
links-renew = Crear otro enlace para { $name }
links-renew-question = ¿Crear otro enlace para { $name }? El anterior dejará de funcionar.
links-take-out = Sacar a { $name }

mailed-invited = { $name } tiene su invitación en { $email }.
mailed-plays = { $name } juega por correo desde { $email }.
mailed-status-pending = El último correo aún no ha salido.
mailed-status-sent = El último correo se envió.
mailed-status-saved = Este servidor no envía correos.
mailed-status-delayed = El último correo va con retraso.
mailed-status-failed = El último correo no se pudo entregar.
mailed-status-unsubscribed = Esa dirección pidió no recibir más correos.
mailed-address-changing = La dirección de { $name } pasará a ser { $email } cuando se abra el enlace para esa dirección. Hasta entonces funciona el enlace anterior.
mailed-use-link = Mejor invitar a { $name } con un enlace
mailed-use-link-question = ¿Abrir el lugar de { $name } a quien tenga el enlace de la partida? Así podrás enviarle tú ese enlace.
mailed-change-address = Cambiar la dirección
mailed-correct = Corregir el nombre o la dirección
mailed-invite-again = Reenviar la invitación a { $name }
mailed-new-link = Enviar otro enlace a { $name }
mailed-new-link-question = ¿Enviar otro enlace a { $name }? El anterior dejará de funcionar.
mailed-new-link-pending = ¿Enviar otro enlace a { $email }? El último que se envió allí dejará de funcionar.
mailed-new-link-unsubscribed = { $name } desactivó los correos, así que no se le puede enviar nada hasta que los reactive. Su único enlace dejará de funcionar ahora. ¿Continuar?
mailed-send-invitation = Enviar la invitación
mailed-send-link = Enviar un enlace a esta dirección
mailed-same-address = Esa es la dirección que falló. Escribe otra.
mailed-seat-taken = Este lugar se acaba de ocupar, o ya está fuera de la partida.
mailed-address-works = Esta dirección vuelve a funcionar, o su lugar ya está fuera de la partida.

how-title = Cómo se juega
how-overshoot-stay = Necesitas el número exacto para terminar.
how-overshoot-bounce = Si te pasas, rebotas en la meta.
how-overshoot-win = No necesitas el número exacto para terminar.
how-jump = de la { $from } a la { $to }
how-each-ladder =
    { $count ->
        [0] No hay escaleras.
       *[other] Las escaleras te suben: { $jumps }.
    }
how-each-snake =
    { $count ->
        [0] No hay serpientes.
       *[other] Las serpientes te bajan: { $jumps }.
    }

pausing-title = Pausar el reloj
pausing-title-paused = El reloj está en pausa
pausing-about = ¿Te vas unos días? Durante la pausa a nadie se le acaba el tiempo ni le llegan recordatorios, y se puede seguir tirando. Avisamos a todo el grupo.
pausing-may-roll = Se puede seguir tirando.
pausing-used-up = Te queda menos de un día de pausa en esta partida. Quien organiza puede pausarla por ti.
pausing-why = Motivo (opcional, solo lo ve quien juega)
pausing-how-long = Por cuánto tiempo
pausing-length = { DURATION($seconds) }
pausing-start = Pausar
pausing-end = Terminar la pausa
pausing-end-question =
    { $timed ->
        [true] ¿Terminar la pausa ahora? Quien deba tirar vuelve a tener todo su tiempo.
       *[false] ¿Terminar la pausa ahora?
    }

options-for-player = Piloto automático o retirarse
options-for-host = Cancelar la partida
options-for-link = Tus datos
options-autopilot-on = Activar el piloto automático
options-autopilot-off = Quitar el piloto automático
options-autopilot-question = ¿Tirar por { $name } desde ahora, hasta que se quite el piloto automático?
options-autopilot-alone = Ninguna otra persona está tirando, así que el piloto automático jugará la partida hasta el final ahora mismo. ¿Continuar?
options-resign = Retirarse
options-resign-question = ¿Sacar a { $name } de esta partida para siempre?
options-erase = Borrar mi nombre y mi dirección
options-erase-question = ¿Dejar esta partida y borrar de ella tu nombre y tu dirección para siempre?
options-stop = Detener la partida para todo el grupo
options-stop-question = ¿Detener esta partida para todo el grupo? No se podrá retomar.
