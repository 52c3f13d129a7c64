replay-tab = Repaso
replay-back-to-game = Volver a la partida
replay-stops-short = El repaso se corta: el turno { $turn } falta o está dañado en el servidor. Con «Verificar», más abajo, sabrás más.
replay-at-start = El inicio
replay-at-turn = Turno { $turn } de { $turns }
replay-at-turn-in-round = Turno { $turn } de { $turns }, en la ronda { $round }
replay-no-rolls = Aún no ha tirado nadie.
replay-slider = Turno
replay-turn = Turno { $turn }
replay-back = Atrás
replay-next = Siguiente
replay-play = Reproducir
replay-pause = Pausa

odds-title = Probabilidad de ganar
odds-chart = La probabilidad de ganar de cada participante, turno a turno. La lista de abajo da las cifras del turno elegido.
odds-none-capture = Las probabilidades no se pueden calcular cuando unas fichas mandan a otras a la salida.
odds-none-too-many = Aquí no se pueden calcular las probabilidades: esta partida podría seguir demasiados caminos.
odds-start = Inicio
odds-as-of = Así estaban las cosas tras el turno { $turn }.
odds-exactly = { PERCENT($share) }
odds-under = menos del { PERCENT($share) }
odds-over = más del { PERCENT($share) }

luck-title = La suerte de los dados
luck-about = Cuántas veces salió cada número. La línea discontinua es el promedio con dados sin trampa; una sola partida suele alejarse mucho de ella.
luck-throws =
    { $throws ->
        [one] { $throws } tirada
       *[other] { NUMBER($throws) } tiradas
    }
luck-jumps =
    { $ladders ->
        [one] { $ladders } escalera
       *[other] { NUMBER($ladders) } escaleras
    }, { $snakes ->
        [one] { $snakes } serpiente
       *[other] { NUMBER($snakes) } serpientes
    }
luck-chart = { $counts }. Unos dados sin trampa dan { NUMBER($fair, minimumFractionDigits: 1, maximumFractionDigits: 1) } de cada número.
luck-face =
    { $count ->
        [one] { $face }: { $count } vez
       *[other] { $face }: { NUMBER($count) } veces
    }

verify-title = ¿Jugaron limpio los dados?
verify-about = Los dados se sellaron antes de la primera tirada. Tu propio navegador puede comparar cada tirada con ese sello, y esta página con las tiradas.
verify-receipt = El comprobante de un correo, si tienes alguno
verify-no-receipt = Ese comprobante no está completo, así que no se verificó nada. Un comprobante es un número, dos puntos y 64 letras y cifras. Pégalo otra vez, o deja el campo vacío.
verify-button = Verificar
verify-download = Descargar el registro
verify-download-csv = Descargar para hoja de cálculo (CSV)
verify-holds = Esta partida está en orden.
verify-holds-so-far = Hasta ahora, esta partida está en orden.
verify-throws-right =
    { $turns ->
        [one] Todas las tiradas corresponden al sello, y todos los movimientos son correctos y coinciden con esta página ({ $turns } turno).
       *[other] Todas las tiradas corresponden al sello, y todos los movimientos son correctos y coinciden con esta página ({ NUMBER($turns) } turnos).
    }
verify-moves-right =
    { $turns ->
        [one] Todos los movimientos son correctos y coinciden con esta página ({ $turns } turno).
       *[other] Todos los movimientos son correctos y coinciden con esta página ({ NUMBER($turns) } turnos).
    }
verify-dice-later = Los dados se podrán verificar cuando termine.
verify-gone-on =
    { $turns ->
        [one] La partida avanzó { $turns } turno desde que abriste esta página. Recárgala para ponerte al día.
       *[other] La partida avanzó { NUMBER($turns) } turnos desde que abriste esta página. Recárgala para ponerte al día.
    }
verify-receipts =
    { $receipts ->
        [0] Este navegador no tiene comprobantes propios para comparar.
        [one] Coincide con { $receipts } comprobante de tus tiradas que guardó este navegador.
       *[other] Coincide con los { NUMBER($receipts) } comprobantes de tus tiradas que guardó este navegador.
    }
verify-receipt-matches =
    { $turn ->
        [0] El comprobante del inicio de la partida coincide.
       *[other] El comprobante del turno { $turn } coincide.
    }
verify-no-audit = La revisión que el servidor hace de sus propios datos no dio respuesta.
verify-caveat-loaded = Los dados estaban cargados: unos números salían con más facilidad que otros.
verify-caveat-scripted = Los dados estaban programados: quien organiza eligió de antemano todas las tiradas.
verify-caveat-manual = Se jugó con dados de verdad, así que cada tirada es la que dijo quien la hizo.

verify-choices = ¿Pudo alguien elegir sus tiradas?
verify-could-not-pick =
    { $sentSeeds ->
        [true] { $name } no pudo elegir ninguna tirada después de la primera.
       *[false] { $name } no pudo elegir ninguna tirada.
    }
verify-could-pick =
    { $count ->
        [one] { $name } habría podido elegir su tirada en { $count } turno, después de la primera.
       *[other] { $name } habría podido elegir su tirada en { NUMBER($count) } turnos, después de la primera.
    }
verify-no-accusation = Que fuera posible no significa que alguien lo hiciera. Jugar por correo, en otro dispositivo o con otro programa se ve igual.
verify-first-roll = La primera tirada siempre es una elección. Su efecto dura hasta que alguien, desde otro dispositivo, agita los dados con algo secreto.
verify-no-other-stirred = Nadie más agitó los dados tras la primera tirada de { $name }, así que esa sola elección habría podido decidir todas las siguientes.
verify-nobody-stirred = Nadie agitó los dados, así que quien administra el servidor habría podido conocer, o elegir, todas las tiradas desde el principio.
verify-who-gains = Solo alguien que pueda leer los datos del servidor sacaría ventaja de una elección así.
verify-other-choices = Para alguien que pueda leer los datos del servidor, estas también son elecciones:
verify-left-to-autopilot =
    { $count ->
        [one] El piloto automático jugó { $count } turno por { $name }.
       *[other] El piloto automático jugó { NUMBER($count) } turnos por { $name }.
    }
verify-left-to-deadline =
    { $count ->
        [one] { $name } dejó pasar el plazo en { $count } turno.
       *[other] { $name } dejó pasar el plazo en { NUMBER($count) } turnos.
    }
verify-round-order = En cada ronda cada participante eligió cuándo tirar, y el orden cambia las tiradas.
verify-luck = ¿Cuánta suerte tuvo quien ganó?
verify-finished-in =
    { $count ->
        [one] { $name } terminó en { $count } turno.
       *[other] { $name } terminó en { NUMBER($count) } turnos.
    }
verify-chance = Por pura suerte, una persona termina así de rápido, o más, en cerca del { PERCENT($chance) } de las partidas.
verify-chance-one-in = Por pura suerte, una persona termina así de rápido, o más, en cerca de 1 partida de cada { NUMBER($games, maximumSignificantDigits: 2) }.
verify-chance-tiny = Por pura suerte, una persona termina así de rápido, o más, en menos de 1 partida de cada mil millones.

verify-imposed = Ningún registro puede demostrar que esto fuera justo:
verify-open-seat = Un lugar que nadie ocupó
verify-skipped =
    { $name } perdió, por el plazo, { $count ->
        [one] el turno
       *[other] los turnos
    } { $turns }.
verify-put-out =
    { $byHost ->
        [true] { $name } quedó fuera de la partida en el turno { $turns }, por decisión de quien organiza.
       *[false] { $name } quedó fuera de la partida en el turno { $turns }, por el plazo.
    }
verify-unreadable = El registro no se puede leer, así que no se verificó nada.
verify-invalid = Este registro no está en orden.
verify-different = Esta página no muestra la partida del registro.
verify-audit-fails = El registro está en orden, pero la revisión del propio servidor indica que sus datos guardados se modificaron.
verify-more-differences =
    { $count ->
        [one] Y { $count } diferencia más.
       *[other] Y { NUMBER($count) } diferencias más.
    }
verify-advice = Descarga el registro y muéstraselo a quien administra este servidor.
verify-technical = Qué decirle
verify-at-turn = Turno { $turn }: { $finding }
verify-found-bad-setup = Ninguna partida pudo tener este tablero con estas reglas.
verify-found-bad-seed = Los dados no son los que se sellaron.
verify-found-missing-turn = Falta en el registro.
verify-found-illegal-turn = Las reglas no lo permiten.
verify-found-wrong-dice = Tiene tiradas o cartas distintas de las que dan los dados.
verify-found-wrong-move = Una ficha no fue adonde la lleva su tirada.
verify-found-wrong-hash = Se modificó después de jugarse.
verify-found-wrong-state = El resultado o la posición que se guardó no es lo que sale de los turnos.
verify-found-wrong-receipt = El comprobante no coincide. O es de otra partida, o esta se alteró después.

differs-game = El registro es de otra partida.
differs-seal = El sello de los dados no es el mismo aquí que en el registro.
differs-seed = La partida terminó, pero el registro no abre el sello de sus dados.
differs-players =
    { $shown ->
        [one] Esta página muestra { $shown } participante, pero el registro tiene { $recorded }.
       *[other] Esta página muestra { $shown } participantes, pero el registro tiene { $recorded }.
    }
differs-board = El tablero de esta página no es el del registro.
differs-rules = Las reglas de esta página no son las del registro.
differs-dice = Los dados de esta página no son los del registro.
differs-winner = Esta página dice que ganó { $shown }, pero según el registro ganó { $recorded }.
differs-no-winner-shown = Esta página dice que no ganó nadie, pero según el registro ganó { $recorded }.
differs-no-winner-recorded = Esta página dice que ganó { $shown }, pero según el registro no ganó nadie.
differs-over = Esta página dice que la partida terminó, pero el registro se corta antes del final.
differs-not-over = Esta página dice que la partida sigue, pero según el registro terminó.
differs-ending = La partida terminó de una forma según el registro y de otra según esta página.
differs-to-play = Esta página dice que le toca a { $name }, pero el registro no.
differs-length =
    { $shown ->
        [one] Según esta página la partida tiene { $shown } turno, pero el registro tiene { $recorded }.
       *[other] Según esta página la partida tiene { $shown } turnos, pero el registro tiene { $recorded }.
    }
differs-cells = Aquí el turno { $turn } va de la casilla { $shownFrom } a la { $shownTo }, pero en el registro va de la { $from } a la { $to }.
differs-throws = Las tiradas o los movimientos del turno { $turn } no son los mismos aquí que en el registro.
differs-receipt = El comprobante o la hora del turno { $turn } no son los mismos aquí que en el registro.
differs-place =
    Aquí { $name } { $shown ->
        [0] no tiene puesto
       *[other] tiene el puesto { $shown }
    }, pero en el registro { $recorded ->
        [0] no tiene puesto
       *[other] tiene el puesto { $recorded }
    }.
differs-cell = Aquí { $name } está en la casilla { $shown }, pero en el registro está en la { $recorded }.
differs-status = Esta página y el registro no coinciden en si { $name } sigue jugando.
differs-skips =
    { $shown ->
        [one] Aquí { $name } debe pasar { $shown } turno sin jugar, pero según el registro, { $recorded }.
       *[other] Aquí { $name } debe pasar { $shown } turnos sin jugar, pero según el registro, { $recorded }.
    }
differs-name = { $name } tiene otro nombre en el registro.
differs-odds = Las probabilidades de ganar tras el turno { $turn } no son las que da el registro.
