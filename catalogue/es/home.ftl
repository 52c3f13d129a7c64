home-welcome = Serpientes y Escaleras, turno a turno
home-welcome-lead = Juega en una misma pantalla, o durante días por correo con alguien que está lejos. No hay que instalar nada.
home-welcome-lead-no-mail = Juega en una misma pantalla, o durante días, por enlace, con alguien que está lejos. No hay que instalar nada.
home-welcome-picture = Un tablero de cien casillas con serpientes y escaleras
home-lets-play = ¡A jugar!
home-played-before = ¿Ya has jugado aquí?
home-sign-in = Entrar por correo

home-hello = Hola, { $name }
home-door-computer = Contra la máquina
home-door-computer-hint = Empieza al instante.
home-door-others = Con más gente
home-door-others-hint = En esta pantalla o a distancia.
home-unconfirmed = Tu dirección aún no está confirmada, así que no te avisamos cuando te toca.
home-confirm = Confirmarla
home-my-games = Tus partidas
home-my-games-empty = Aún no hay ninguna. Aquí estarán las partidas que empieces o a las que te unas.
home-show-more = Ver más
home-list-stale = No se pudo actualizar esta lista, y puede que no esté al día.
home-forget = Olvidar los enlaces abiertos aquí
home-forget-question = ¿Olvidar los enlaces de partidas que se abrieron en este dispositivo? Los necesitarás para volver a jugar en ellas.
home-lobby = Abiertas a cualquiera
home-lobby-empty = Ahora mismo nadie más busca con quién jugar. Añade un lugar libre a tu partida y publícala para que la encuentren aquí.
home-lobby-offer =
    { $free ->
        [one] { $free } lugar libre
       *[other] { $free } lugares libres
    }, { $limit ->
        [turn] { DURATION($seconds) } por turno
        [round] { DURATION($seconds) } por ronda
       *[none] sin límite de tiempo
    }

home-new-game = Nueva partida
home-start = Empezar la partida
home-game-name = Nombre de la partida (opcional)
home-list = Publicar la partida para que se una cualquiera
home-list-hint = Así cualquiera podrá verla, con los nombres de quienes juegan. Si no, solo la verá quien tenga el enlace.
home-host-address = Primero confirma tu dirección
home-host-address-why = Este servidor solo envía invitaciones si quien organiza ha confirmado su dirección. Mientras tanto, tu partida se conserva en este dispositivo. También puedes dejar vacíos los correos de arriba, y tendrás enlaces para repartir.
home-host-address-send = Enviarme el enlace
home-host-address-change = Cambiar la dirección
home-host-address-done = Tu dirección está confirmada. Ahora toca «{ home-start }».

home-seats = ¿Quién juega?
home-seats-by-mail = Si pones el correo de alguien, le enviamos la invitación y le avisamos de cada turno. A las demás personas que no estén en esta pantalla les pasas tú un enlace.
home-seats-by-link = Este servidor no envía correos. Al empezar la partida tendrás un enlace para cada persona que no esté en esta pantalla.
home-seat-add =
    { $kind ->
        [me] + Yo
        [bot] + Máquina
        [open] + Lugar libre
       *[person] + Persona
    }
home-seat-tag =
    { $kind ->
        [me] tú
        [bot] máquina
       *[open] para quien se una
    }
home-seat = Participante { $number }
home-seat-open = Lugar libre
home-seat-remove = Quitar a { $name }
home-seat-remove-unnamed = Quitar participante { $number }
home-seat-name = Nombre
home-seat-email = Correo (opcional)
home-seat-here = Juega en esta pantalla
home-seat-bot-fault = Este tablero se juega con dados de verdad, y la máquina no puede tirarlos.
home-bot-names = Colibrí, Tucán, Gorrión, Alondra, Quetzal, Garza, Jilguero, Cóndor
home-bot-number = Robot { $number }

home-board = Tablero
home-board-unnamed = Sin nombre, { $size } casillas
home-board-deleted = Este tablero se eliminó. Elige otro.
home-board-summary =
    { $size } casillas, { $snakes ->
        [one] { $snakes } serpiente
       *[other] { $snakes } serpientes
    }, { $ladders ->
        [one] { $ladders } escalera
       *[other] { $ladders } escaleras
    }.
home-board-design = Diseña el tuyo

home-pace = Ritmo
home-pace-one-at-a-time = Una persona a la vez
home-pace-rounds =
    { $turns ->
        [one] { $turns } turno por ronda
       *[other] { $turns } turnos por ronda
    }
home-pace-rounds-long =
    { home-pace-rounds } ({ $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    })
home-pace-capture = Juega una persona a la vez, porque caer sobre otra ficha la manda a la salida.
home-pace-scripted = Juega una persona a la vez, porque las tiradas de este tablero están fijadas de antemano.
home-pace-in-turn = Cada persona espera a la anterior.
home-pace-at-once =
    { $turns ->
        [one] Todo el mundo juega a la vez, y con un toque se juega { $turns } turno.
       *[other] Todo el mundo juega a la vez, y con un toque se juegan { $turns } turnos.
    }
home-pace-working = Calculando cuánto dura…
home-forecast-turns =
    { $count ->
        [one] Dura más o menos { $count } turno: { $span }, a uno por día.
       *[other] Dura unos { $count } turnos: { $span }, a uno por día.
    }
home-forecast-rounds =
    { $count ->
        [one] Dura más o menos { $count } ronda: { $span }, a una por día.
       *[other] Dura unas { $count } rondas: { $span }, a una por día.
    }
home-span-days =
    { $count ->
        [one] cerca de un día
       *[other] cerca de { $count } días
    }
home-span-weeks =
    { $count ->
        [one] cerca de una semana
       *[other] cerca de { $count } semanas
    }
home-span-months =
    { $count ->
        [one] cerca de un mes
       *[other] cerca de { $count } meses
    }
home-span-years =
    { $count ->
        [one] cerca de un año
       *[other] cerca de { $count } años
    }

home-clock-turn = Tiempo por turno
home-clock-round = Tiempo por ronda
home-clock-none = Sin límite
home-clock-length = { DURATION($seconds) }
home-clock-miss = Si alguien no juega a tiempo
home-clock-on-miss =
    { $onMiss ->
        [skip] Pierde el turno
        [forfeit] Queda fuera
       *[roll] Los dados se tiran solos
    }
home-clock-miss-fault = Este tablero se juega con dados de verdad, así que no se puede tirar por nadie.
home-rest-days = Días de descanso
home-rest-days-about = Estos días el reloj se detiene ({ ZONE($zone) }).
home-rest-days-fault = Deja al menos un día en que corra el reloj.

house-rules = Reglas de la casa
house-more = Más reglas
house-classic = Clásicas
house-classic-hint = Una tirada por turno, y el número exacto para terminar.
house-six-again = Con un seis, tiras otra vez
house-three-sixes = Con tres seises, pierdes el turno
house-bounce = Rebote
house-bounce-hint = Si te pasas, rebotas en la última casilla.
house-places = Jugar por los puestos
house-places-hint = Se sigue hasta que lleguen todas las fichas.
house-no-exact-roll = Terminar sin el número exacto
house-six-to-start = Un seis para salir
house-capture = Caer sobre otra ficha la manda a la salida
house-dice = Dados
house-finish = Meta en la casilla
house-finish-advice = Elige una casilla de la 2 a la { $size }.
house-dead-end = Con estas reglas una ficha podría atascarse para siempre. Marca «{ house-bounce }», o cambia los dados o la meta en «{ house-more }».
house-unwinnable = Con estas reglas nadie podría llegar a la meta. Cambia los dados o la meta en «{ house-more }».
