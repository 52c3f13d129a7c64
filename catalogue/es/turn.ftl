turn-on-behalf = Quien organiza hizo la tirada de { $name }.
turn-aborted = Quien organiza dio por terminada la partida.
turn-resigned = { $name } se retiró.
turn-taken-out = Quien organiza sacó a { $name } de la partida.
turn-missed-too-many = { $name } dejó pasar tres plazos seguidos y quedó fuera de la partida.
turn-skipped =
    { $missed ->
        [true]
            { $lost ->
                [one] { $name } no jugó a tiempo y perdió un turno.
               *[other] { $name } no jugó a tiempo y perdió { $lost } turnos.
            }
       *[false] { $name } tuvo que pasar un turno sin jugar.
    }
turn-forfeited =
    { $missed ->
        [true] { $name } no jugó a tiempo y quedó fuera de la partida.
       *[false] La partida empezó sin { $name }.
    }
turn-label = La casilla { $cell } dice «{ $text }».
turn-can-catch = { $name } sigue al alcance de { $catchers }.
turn-placed =
    { $place ->
        [1] Ganó { $name }.
       *[other] { $name } terminó en el puesto { $place }.
    }

turn-throw =
    { $by ->
        [autopilot] { $name }, en piloto automático, { $steps }.
        [deadline] { $name }, fuera de plazo, { $steps }.
       *[other] { $name } { $steps }.
    }
turn-next-throw = Luego { $name } { $steps }.

step-rolled = sacó un { $roll }
step-rolled-dice = sacó { $roll } ({ $faces })
step-moved = avanzó a la casilla { $cell }
step-snake = bajó por la serpiente de la { $from } a la { $to }
step-ladder = subió por la escalera de la { $from } a la { $to }
step-overshoot = se quedó en la { $cell } porque necesitaba justo un { $needed }
step-bounce = rebotó de la { $from } a la { $to }
step-enter = entró al tablero en la casilla { $to }
step-no-entry = no pudo entrar al tablero
step-special =
    { $way ->
        [forward] saltó de la { $from } a la { $to }
        [back] tuvo que retroceder de la { $from } a la { $to }
       *[none] cayó en la casilla especial { $from }
    }
step-card =
    { $way ->
        [forward] avanzó de la { $from } a la { $to } con la carta «{ $text }»
        [back] retrocedió de la { $from } a la { $to } con la carta «{ $text }»
       *[none] recibió la carta «{ $text }» en la { $from }
    }
step-hold =
    { $turns ->
        [one] pasará un turno sin jugar
       *[other] pasará { $turns } turnos sin jugar
    }
step-capture = mandó a { $captured } a la salida
step-bonus = consiguió otra tirada
step-bonus-limit =
    { $ending ->
        [forfeit-turn]
            { $cell ->
                [0] volvió a la salida al perder todo el turno por demasiadas tiradas extra
               *[other] volvió a la { $cell } al perder todo el turno por demasiadas tiradas extra
            }
        [restart] volvió a la salida por demasiadas tiradas extra
       *[end-turn] se quedó sin tiradas
    }
step-finish =
    { $place ->
        [1] ganó
       *[other] terminó en el puesto { $place }
    }
step-at-goal = llegó a la meta
step-goal =
    { $turns ->
        [one] llegó a la meta en 1 turno
       *[other] llegó a la meta en { NUMBER($turns) } turnos
    }
