## Ninguna frase debe empezar por una palabra de reply-words.ftl, como «hecho», «no» o «si» (que se lee como «sí»).

race-mail-name = Carrera: «{ $name }»
race-mail-board-alt = El tablero, con tu ficha.
race-mail-button = Abrir la carrera

race-mail-entered-tag = Inscripción
race-mail-entered-heading = { $host } te inscribió en una carrera
race-mail-entered = Hola, { $name }. «{ $race }» es una carrera de { game-title } en la que cada participante juega a su ritmo. Para jugar no necesitas cuenta ni contraseña.
race-mail-gate =
    { $gate ->
        [honour] Algunas casillas tienen una tarea. Avisa cuando la termines y podrás seguir tirando.
        [approval] Algunas casillas tienen una tarea. Envía tu prueba y, cuando la aprueben, podrás seguir tirando.
        [answer] Algunas casillas tienen una pregunta. Respóndela y podrás seguir tirando.
       *[none] Cuando una casilla tiene una tarea, te la mostramos, pero no te frena.
    }
race-mail-entered-stop = ¿Prefieres no participar? Con el último enlace de este correo dejas de recibir los de esta carrera.
race-mail-started-tag = En marcha
race-mail-started-heading = Empezó la carrera

race-mail-tag =
    { $step ->
        [waiting] Todavía no
        [task] Tu tarea
        [pending] Prueba enviada
        [finished] En la meta
        [over] Resultado
       *[roll] Te toca
    }
race-mail-heading =
    { $step ->
        [waiting] La carrera aún no ha empezado
        [task] Tienes una tarea, { $name }
        [pending] Tu prueba espera aprobación
        [finished] ¡Llegaste a la meta, { $name }!
        [over] La carrera terminó
       *[roll] Te toca, { $name }
    }
race-mail-starts = Te escribiremos cuando quien organiza dé la salida.
race-mail-starts-at = La carrera empieza el { mail-time }. Te escribiremos entonces.
race-mail-ends-at = La carrera termina el { mail-time }.
race-mail-task = Tu tarea en la casilla { $cell }: «{ $text }»
race-mail-choice = • { $text }
race-mail-shown-answer = La respuesta correcta es «{ $answer }». Envíala para seguir.
race-mail-send-again = Tu última prueba no se aprobó. Por favor, envíala otra vez.
race-mail-note = Quien la revisó escribió: «{ $note }»
race-mail-pending = Te escribiremos cuando alguien revise tu prueba. Hasta entonces no puedes tirar.
race-mail-passes =
    { $passes ->
        [one] Tienes un comodín para saltarte una tarea en la página de la carrera.
       *[other] Tienes { $passes } comodines para saltarte tareas en la página de la carrera.
    }
race-mail-place =
    { $cell ->
        [0] Estás en la salida, en el puesto { $place } de { $entrants }.
       *[other] Estás en la casilla { $cell }, en el puesto { $place } de { $entrants }.
    }
race-mail-finished = Terminaste en el puesto { $place } de { $entrants }.
race-mail-over = La carrera terminó, y los puestos son definitivos.

race-mail-approved-tag = Aprobada
race-mail-rejected-tag = Sin aprobar
race-mail-correct-tag = Acertaste
race-mail-wrong-tag = Inténtalo otra vez
race-mail-approved = Tu prueba de la casilla { $cell } está aprobada.
race-mail-closed = Quien organiza cerró tu tarea de la casilla { $cell }.
race-mail-correct = Tu respuesta «{ $answer }» es correcta.
race-mail-wrong = Tu respuesta «{ $answer }» no es correcta.
race-mail-proof = Tu prueba de la casilla { $cell }, que solo pueden leer quienes organizan y moderan: «{ $text }»
race-mail-no-proof = Dijiste que terminaste tu tarea de la casilla { $cell }. Tu correo no traía texto ni enlace, y los archivos adjuntos no se guardan.
race-mail-say-done =
    { $isQuestion ->
        [true] En tu mensaje no encontramos la solución. Este correo lo lee un programa, así que, por favor, empieza con «hecho» y escribe después tu respuesta.
       *[false] Tu tarea sigue pendiente. Este correo lo lee un programa, así que, por favor, empieza con «hecho» cuando la termines.
    }
race-mail-too-soon = Llegó pocos segundos después de una respuesta incorrecta, y no contó. Por favor, envíala otra vez.
race-mail-not-kept = Tus palabras no se guardaron, y nadie las ha leído.
