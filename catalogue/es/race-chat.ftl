race-chat-started = Empezó la carrera.
race-chat-joined = { $name } se unió a la carrera.
race-chat-task = La tarea de { $name } en la casilla { $cell }: «{ $text }»
race-chat-tried =
    { $status ->
        [pending] { $name } envió su prueba de la casilla { $cell }, que espera revisión.
        [approved] Se aprobó la prueba de { $name } de la casilla { $cell }.
        [rejected] No se aprobó la prueba de { $name } de la casilla { $cell }.
        [passed] { $name } usó un comodín en la casilla { $cell }.
        [closed] Quien organiza cerró la tarea de { $name } en la casilla { $cell }.
       *[other] { $name } hizo la tarea de la casilla { $cell }.
    }
race-chat-finished = ¡{ $name } terminó en el puesto { $place }!
race-chat-more =
    { $count ->
        [one] … y { $count } novedad más.
       *[other] … y { NUMBER($count) } novedades más.
    }
race-chat-ended = La carrera terminó.
race-chat-standing =
    { $hasFinished ->
        [true] { place-ordinal }: { $name }, en la meta
       *[false] { place-ordinal }: { $name }, en la casilla { $cell }
    }
