terms-no-deadline = Juega cada turno cuando quieras.
terms-time-allowed =
    { $inRounds ->
        [true] Tienes { DURATION($seconds) } para cada ronda.
       *[false] Tienes { DURATION($seconds) } para cada turno.
    }
terms-miss-roll = Pasado ese tiempo, los dados se tiran por ti.
terms-miss-skip =
    { $inRounds ->
        [true] Pasado ese tiempo, pierdes tus turnos de la ronda, y si te pasa tres veces seguidas quedas fuera.
       *[false] Pasado ese tiempo, pierdes el turno, y si te pasa tres veces seguidas quedas fuera.
    }
terms-miss-forfeit = Pasado ese tiempo, quedas fuera de la partida.
terms-rest-days = El reloj se detiene { $days } ({ ZONE($zone) }).
terms-every-weekday =
    { $day ->
        [monday] los lunes
        [tuesday] los martes
        [wednesday] los miércoles
        [thursday] los jueves
        [friday] los viernes
        [saturday] los sábados
       *[sunday] los domingos
    }
terms-rounds =
    { $turns ->
        [one] Se juega por rondas: cada persona tiene { $turns } turno por ronda, en cualquier orden.
       *[other] Se juega por rondas: cada persona tiene { $turns } turnos por ronda, en cualquier orden.
    }
terms-fewest-turns = Al jugar por rondas, gana quien llega a la meta en menos turnos, aunque otra persona llegue antes. En caso de empate, gana quien va antes en la lista.
terms-beaten =
    { $turns ->
        [one] { $name } llegó a la meta antes que { $rival }, pero necesitó { $turns } turno, y { $rival } necesitó { $rivalTurns }.
       *[other] { $name } llegó a la meta antes que { $rival }, pero necesitó { $turns } turnos, y { $rival } necesitó { $rivalTurns }.
    }
terms-beaten-on-tie =
    { $turns ->
        [one] { $name } llegó a la meta antes que { $rival }, pero empataron con { $turns } turno, y { $rival } va antes en la lista.
       *[other] { $name } llegó a la meta antes que { $rival }, pero empataron con { $turns } turnos, y { $rival } va antes en la lista.
    }
terms-dice-loaded = Los dados están cargados: unas caras salen más que otras.
terms-dice-scripted = Los dados están programados: quien organiza fijó de antemano todas las tiradas.
terms-dice-manual = Se juega con dados de verdad: cada persona usa los suyos y dice qué salió.
terms-public = Esta partida es pública: cuando te unas, cualquiera podrá encontrarla y ver tu nombre.

weekday-monday = Lunes
weekday-tuesday = Martes
weekday-wednesday = Miércoles
weekday-thursday = Jueves
weekday-friday = Viernes
weekday-saturday = Sábado
weekday-sunday = Domingo
