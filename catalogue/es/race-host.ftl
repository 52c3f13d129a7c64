race-host-new = Crear una carrera
race-host-purpose = ¿Para qué es?
race-host-gate =
    { $gate ->
        [honour] Un reto
        [approval] Un evento por equipos
        [answer] Un cuestionario
       *[none] Solo por diversión
    }
race-host-gate-hint =
    { $gate ->
        [honour] Cada participante avisa al terminar su tarea, y sigue tirando.
        [approval] Cada tarea la apruebas tú o tu equipo de moderación.
        [answer] La respuesta correcta da la siguiente tirada.
       *[none] Las tareas se muestran, pero no frenan a nadie.
    }
race-host-mean =
    { $count ->
        [one] Llegar a la meta lleva más o menos { $count } tarea.
       *[other] Llegar a la meta lleva unas { $count } tareas.
    }
race-host-no-tasks = Este tablero no tiene tareas.
race-host-add-tasks = Crea uno con tu lista de tareas o preguntas
race-host-no-answers = Este tablero no tiene respuestas que puedas usar, así que no se puede corregir nada. Un cuestionario necesita un tablero tuyo, con respuestas.
race-host-name = Nombre de la carrera
race-host-more = Horarios, comodines y reglas
race-host-time =
    { $name ->
        [startsAt] Inicio automático (opcional)
       *[endsAt] Final automático (opcional)
    }
race-host-passes = Comodines por participante, para saltar tareas
race-host-exact = La meta exige el número exacto
race-host-exact-hint = Quien se pasa, rebota.
race-host-accents = Las tildes no cuentan en las respuestas
race-host-create = Crear la carrera

race-host-code = El código para unirse es
race-host-screen = Abrir la pantalla grande
race-host-end =
    { $started ->
        [true] Terminar la carrera
       *[false] Cancelarla
    }
race-host-end-question = ¿Terminar la carrera para todo el mundo? Nadie podrá tirar después, y los puestos serán definitivos.
race-host-joining = Inscripción
race-host-join-link = El enlace para unirse
race-host-toggle-joining =
    { $open ->
        [true] Cerrar la inscripción
       *[false] Abrir la inscripción
    }
race-host-replace =
    { $secret ->
        [joinCode] Cambiar el código
       *[moderatorToken] Cambiar el enlace de moderación
    }
race-host-replace-question =
    { $secret ->
        [joinCode] ¿Cambiar el código? El anterior y su enlace dejarán de funcionar. Quienes ya se unieron siguen dentro.
       *[moderatorToken] ¿Cambiar el enlace? Todo el equipo de moderación necesitará el nuevo.
    }
race-host-moderators = Moderación
race-host-moderators-about = Quien tenga este enlace ve lo que envía cada participante, y puede aprobarlo o rechazarlo.
race-host-moderator-link = El enlace de moderación
race-host-name-and-times = Nombre y horarios
race-host-correct = Corregir una tarea
race-host-correct-about = Esto cambia la tarea solo en esta carrera, no en tu tablero.
race-host-which-task = Qué tarea corregir
race-host-task-field =
    { $name ->
        [answers] Respuestas correctas, separadas por |
        [choices] Opciones, separadas por |
       *[text] Qué dice
    }
race-host-chat-about = Haz que esta carrera se vaya contando en un canal.
race-host-chat-tells = Cuenta una carrera.
race-host-chat-remove-question = ¿Dejar de contar la carrera en este canal?
race-host-save = Guardar
race-host-saved = Guardado.

race-host-add-title = Añadir participante o equipo
race-host-add = Añadir
race-host-email = Correo (opcional)
race-host-added =
    { $byMail ->
        [true] { $name } ya está dentro, y jugará por correo.
       *[false] { $name } ya está dentro. Pásale este enlace.
    }
race-host-search = Buscar por nombre
race-host-stuck =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
race-host-open-task = Casilla { $cell }: { $text }
race-host-close = Cerrar esta tarea
race-host-close-question = ¿Dejar que { $name } siga tirando sin hacer esta tarea?
race-host-tasks-done =
    { $count ->
        [one] { $count } tarea hecha.
       *[other] { $count } tareas hechas.
    }
race-host-try =
    { $status ->
        [pending] En espera
        [approved] Aprobada
        [rejected] Rechazada
        [done] Hecha
        [correct] Correcta
        [wrong] Incorrecta
        [passed] Con comodín
        [closed] Cerrada por ti
       *[unreviewed] Sin revisar
    }
race-host-try-note = Nota: { $note }
race-host-show-link = Ver su enlace
race-host-link-of = El enlace de { $name }
race-host-new-name = Su nombre
race-host-rename = Cambiar nombre
race-host-remove-question = ¿Quitar a { $name }? Su enlace dejará de funcionar, y se borrarán su nombre y todo lo que envió.

race-host-queue =
    { $count ->
        [0] Nada por revisar
       *[other] { $count } por revisar
    }
race-host-queue-about = Lo que envíe cada participante aparecerá aquí automáticamente.
race-host-sent = { $name }, en la { $cell }
race-host-note = Déjale una nota (opcional)
race-host-approve = Aprobar
race-host-reject = Rechazar
race-host-reviewed =
    { $approved ->
        [true] Aprobaste lo que envió { $name }.
       *[false] Rechazaste lo que envió { $name }.
    }
race-host-reviewed-already = Lo que envió { $name } ya estaba resuelto, así que nada cambió.

race-host-results-so-far = Resultados hasta ahora
race-host-missed = Tareas con más errores
race-host-missed-none = Nadie falló ninguna tarea.
race-host-misses =
    { $tries ->
        [one] Casilla { $cell }: se falló en su único intento
       *[other] Casilla { $cell }: se falló en { $misses } de { $tries } intentos
    }
race-host-csv = Descargar todos los intentos (CSV)
race-host-picture = Descargar la imagen
