picture-summary =
    Un tablero de { $size } casillas con { $snakes ->
        [one] 1 serpiente
       *[other] { $snakes } serpientes
    } y { $ladders ->
        [one] 1 escalera
       *[other] { $ladders } escaleras
    }
picture-titled = { $title }. { $summary }
picture-start = SALIDA
picture-start-on-1 = SALIDA: CASILLA 1

standing-left = dejó la partida
standing-start = en la salida
standing-cell = en la { $cell }
standing-placed =
    { $place ->
        [1] { $where }, ganó
       *[other] { $where }, puesto { $place }
    }
standing-at-goal = { $where }, en la meta
standing-to-play = { $where }, le toca
standing-held =
    { $turns ->
        [one] { $where }, pierde 1 turno
       *[other] { $where }, pierde { $turns } turnos
    }

push-forward = avanza { $cells }
push-back = retrocede { $cells }
push-wait =
    { $turns ->
        [one] pierde 1 turno
       *[other] pierde { $turns } turnos
    }
push-both = { $move }, { $wait }
push-nothing = no pasa nada
push-card = saca una carta

key-ladder = Escalera
key-ladder-does = sube hasta arriba
key-snake = Serpiente
key-snake-does = baja de cabeza a cola
key-poison = Serpiente venenosa
key-poison-does = baja y pierde turnos
key-arrow = Flecha
key-arrow-does = muévete esas casillas
key-hourglass = Reloj de arena
key-hourglass-does = pierde esos turnos
key-card = Carta
key-card-does = saca una al azar
key-goal = Meta: { $cell }
key-goal-does =
    { $overshoot ->
        [bounce] si te pasas, rebotas
        [win] llega o pásate
       *[stay] cae justo en ella
    }
key-card-line = Carta { $number } ({ $push }) { $text }
key-more-cards =
    { $count ->
        [one] … y 1 carta más, en la versión de texto del tablero.
       *[other] … y { $count } cartas más, en la versión de texto del tablero.
    }

terminal-players = Participantes
terminal-ladders = Escaleras (^)
terminal-snakes = Serpientes (v)
terminal-specials = Casillas especiales
terminal-cards = Cartas (?)
terminal-labels = Etiquetas
terminal-rules = Reglas
terminal-goal = META
terminal-start = Salida: [{ $pieces }]
terminal-refolded = En filas de { $shown }, no de { $columns }, para que quepa en la terminal.
terminal-poison = { $from } -> { $to } (! veneno: { $wait })

rules-one-die =
    { $loaded ->
        [true] En tu turno, tira un dado cargado de { $faces } caras y avanza lo que salga.
       *[false] En tu turno, tira un dado de { $faces } caras y avanza lo que salga.
    }
rules-dice =
    En tu turno, tira { $count } { $loaded ->
        [true] dados cargados
       *[false] dados
    } de { $faces } caras y avanza { $combine ->
        [max] lo que marque el mayor
        [min] lo que marque el menor
       *[sum] lo que sumen
    }.
rules-rolls = { EITHER($rolls) }
rules-many-rolls = { EITHER($rolls) } (y { $more } más)
rules-doubles = dobles
rules-entry = Si sacas { $rolls }, entras en la casilla 1.
rules-bonus =
    { $ending ->
        [forfeit-turn] Si sacas { EITHER($causes) }, tira otra vez, pero { $limit } veces seguidas anulan el turno.
        [restart] Si sacas { EITHER($causes) }, tira otra vez, pero con { $limit } veces seguidas vuelves a la salida.
       *[end-turn] Si sacas { EITHER($causes) }, tira otra vez, hasta { $limit } tiradas por turno.
    }
rules-chains-follow = Si una serpiente o escalera termina donde empieza otra, sigue también por esa.
rules-chains-once = Solo cuenta una serpiente o escalera por tirada.
rules-capture = Si caes sobre otras fichas, vuelven a la salida.
rules-goal =
    { $playUntil ->
        [all] Gana quien llegue primero a la { $goal }; el resto sigue por los demás puestos.
       *[other] Gana quien llegue primero a la { $goal }.
    }
rules-goal-in-rounds =
    { $playUntil ->
        [all] Gana quien llegue a la { $goal } en menos turnos; el resto sigue por los demás puestos. Si hay empate, gana quien va antes en la lista.
       *[other] Gana quien llegue a la { $goal } en menos turnos. Si hay empate, gana quien va antes en la lista.
    }

picture-undrawn = En las imágenes del correo y en los PNG sale «?» en lugar de { $characters }. La página muestra la etiqueta tal como la escribiste.
picture-undrawn-cells =
    { $count ->
        [one] La etiqueta de la casilla { $cells } tiene caracteres que salen como «?» en las imágenes del correo y en los PNG.
       *[other] Las etiquetas de las casillas { $cells } tienen caracteres que salen como «?» en las imágenes del correo y en los PNG.
    }
