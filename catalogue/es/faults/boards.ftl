# Lleva su artículo en minúscula, así que no puede abrir una frase.
the-jump = { $kind ->
        [snake] la serpiente
        [ladder] la escalera
       *[jump] el salto
    } de la { $from } a la { $to }

jump-off-board = Revisa { the-jump }: usa la casilla { $cell }, pero un tablero de este tamaño va de la 1 a la { $size }.
jump-goes-nowhere = Revisa { the-jump }: no lleva a ninguna parte.
jump-wrongly-marked =
    { $kind ->
        [snake] Revisa { the-jump }: figura como escalera, pero las serpientes bajan y las escaleras suben.
       *[other] Revisa { the-jump }: figura como serpiente, pero las serpientes bajan y las escaleras suben.
    }
poisonous-ladder = Revisa { the-jump }: tiene skipTurns, pero solo una serpiente puede ser venenosa.
    .page = Revisa { the-jump }: hace perder turnos, pero solo una serpiente puede ser venenosa.
jump-from-last-cell = Revisa { the-jump }: empieza en la última casilla, donde no puede empezar nada.
jump-from-first-cell = Revisa { the-jump }: empieza en la casilla 1; pon edges en "open" para permitirlo.
    .page = Revisa { the-jump }: empieza en la casilla 1.
jump-to-edge = Revisa { the-jump }: termina en la primera o la última casilla; pon edges en "no-start" u "open" para permitirlo.
    .page = Revisa { the-jump }: termina en la primera o la última casilla.
jumps-in-circle = Los saltos forman un círculo: { $cells }. Pon chains en "once" para dar un solo salto.
    .page = Los saltos forman un círculo: { $cells }.
jumps-in-chain = Donde termina { the-jump } empieza { $next }. Pon chains en "follow" u "once" para permitirlo.
    .page = Donde termina { the-jump } empieza { $next }.
chain-too-long = Con { the-jump } empieza una cadena de { $length } saltos, y el máximo es { $most }. Pon chains en "once" para dar un solo salto.
    .page = Con { the-jump } empieza una cadena de { $length } saltos, y el máximo es { $most }.
two-jumps-on-cell = En la casilla { $cell } empiezan a la vez { $first } y { $second }.
jump-and-special-on-cell = La casilla { $cell } es especial, y en ella empieza también { $first }.
two-specials-on-cell = La casilla { $cell } tiene dos efectos especiales.

special-off-board = La casilla especial { $cell } queda fuera de un tablero de este tamaño, que va de la 1 a la { $size }.
special-on-last-cell = La casilla especial { $cell } es la última, donde no puede empezar nada.
special-needs-one-effect = La casilla especial { $cell } necesita uno, y solo uno, de estos: move, skipTurns o card.
deck-empty = En la casilla especial { $cell } se saca una carta, pero el mazo está vacío.
    .page = En la casilla especial { $cell } se saca una carta, pero el mazo está vacío. Escribe una en «Cartas».
label-off-board = La etiqueta de la casilla { $cell } queda fuera de un tablero de este tamaño, que va de la 1 a la { $size }.
two-labels-on-cell = La casilla { $cell } tiene dos etiquetas. Deja solo una.

goal-off-board = winningCell es { $cell }, pero en un tablero de este tamaño debe estar entre 2 y { $size }.
    .page = La meta está en la casilla { $cell }, pero en un tablero de este tamaño debe estar entre la 2 y la { $size }.
entry-rolls-on-board = entryRolls hace entrar una ficha al tablero, así que necesita startCell 0.
    .page = Hace falta una tirada para salir, pero las fichas empiezan en la casilla 1.
rounds-with-capture = No se puede jugar por rondas con capturas: quién manda a quién a la salida dependería de quién juega primero.
rounds-with-script = No se puede jugar por rondas con dados programados: la tirada de cada participante dependería de quién juega primero.
weights-miscounted = El número de pesos es { $weights }, y hay { $faces } caras. Indica uno por cara, o null.
    .page = El número de pesos es { $weights }, y hay { $faces } caras. Indica uno por cara.
weights-all-zero = Al menos una cara necesita un peso mayor que 0.
script-missing = Los dados programados necesitan una secuencia de al menos una cara.
script-unused = Los dados { $source } no usan script. Pon source en "scripted" para usarlo.
    .page = Estos dados no usan una secuencia programada.
script-face-impossible = La secuencia tiene un { $face }, que no puede salir en estos dados.
manual-dice-with-cards = No se pueden usar dados de verdad con casillas de carta: no habría forma de saber qué tiradas necesita un turno.

goal-unreachable = Con estas reglas y estos dados, ninguna serie de turnos lleva de la casilla { $start } a la { $goal }; ningún turno puede empezar más allá de la { $furthest }.
dead-end =
    { $count ->
        [one] Una ficha puede llegar a la casilla { $cells }, y desde allí nunca a la { $goal }.
       *[other]
            { $more ->
                [true] Una ficha puede llegar a las casillas { $cells }, entre otras, y desde allí nunca a la { $goal }.
               *[false] Una ficha puede llegar a las casillas { $cells }, y desde allí nunca a la { $goal }.
            }
    }
dead-end-by-goal = { dead-end } Pon overshoot en "bounce" o "win" para permitir una tirada que se pase de la meta.
    .page = { dead-end }

too-many-steps = El cálculo superaría el límite de pasos ({ NUMBER($steps) }). Usa menos casillas, dados, caras o cartas, o un bonusLimit menor.
    .page = El cálculo superaría el límite de pasos ({ NUMBER($steps) }). Usa menos casillas, dados, caras o cartas.
recipe-has-two-aims = Indica solo una de estas cosas: difficulty, las cantidades de snakes y ladders, o targetMeanTurns.
count-below-given =
    { $kind ->
        [snake] La cantidad de serpientes es { $wanted }, pero jumps ya tiene { $placed }.
       *[ladder] La cantidad de escaleras es { $wanted }, pero jumps ya tiene { $placed }.
    }
no-room-for-jumps = En este tablero de { $size } casillas, el máximo de saltos es { $room }, no { $wanted }. Pide menos, o un tamaño mayor.
    .page = En este tablero de { $size } casillas, el máximo de saltos es { $room }, no { $wanted }. Pide un tamaño mayor.
jumps-did-not-fit = No se encontró un diseño que siempre se pueda terminar con estas reglas y estos dados. Los saltos no cabían; pide menos, o un tamaño mayor.
    .page = No se encontró un diseño que siempre se pueda terminar con estas reglas y estos dados. Los saltos no cabían; pide un tamaño mayor.
no-layout-finishes = No se encontró un diseño que siempre se pueda terminar con estas reglas y estos dados. En el último que se probó: { $fault }
target-not-reached = No se encontró un tablero de { $size } casillas con un promedio de { $target } turnos y un margen del { PERCENT($tolerance) }. Prueba con un tamaño menor, otros dados u otra semilla.
    .page = No se encontró un tablero de { $size } casillas con un promedio de { $target } turnos y un margen del { PERCENT($tolerance) }. Prueba con un tamaño menor u otros dados.
target-too-low = No se encontró un tablero de { $size } casillas con un promedio de { $target } turnos y un margen del { PERCENT($tolerance) }; lo más cercano fue { $nearest }. Prueba con un tamaño menor, otros dados u otra semilla.
    .page = No se encontró un tablero de { $size } casillas con un promedio de { $target } turnos y un margen del { PERCENT($tolerance) }; lo más cercano fue { $nearest }. Prueba con un tamaño menor u otros dados.
target-too-high = No se encontró un tablero de { $size } casillas con un promedio de { $target } turnos y un margen del { PERCENT($tolerance) }; lo más cercano fue { $nearest }. Prueba con un tamaño mayor, otros dados u otra semilla.
    .page = No se encontró un tablero de { $size } casillas con un promedio de { $target } turnos y un margen del { PERCENT($tolerance) }; lo más cercano fue { $nearest }. Prueba con un tamaño mayor u otros dados.

no-such-board = Ese tablero no existe.
not-your-board = Solo quien guardó un tablero puede eliminarlo.
move-of-zero = Un movimiento de 0 no hace nada: omítelo o indica otro.
expected-board-id = el id de un tablero
expected-board-seed = un texto de 1 a { $max } caracteres, o un número entero
