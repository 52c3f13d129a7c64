race-page-unnamed = Una carrera
race-page-nameless = Alguien
race-page-status =
    { $status ->
        [waiting] Esperando la salida
        [active] Carrera en marcha
       *[finished] La carrera terminó
    }
race-page-starts = La carrera empieza el { ui-day-and-time }.
race-page-ends = La carrera termina el { ui-day-and-time }.
race-page-over = Esta carrera terminó.
race-page-joining-closed = Quien organiza cerró la inscripción.
race-page-start = Empezar la carrera
race-page-entrants =
    { $count ->
        [0] Aún no se ha unido nadie
        [one] { $count } participante
       *[other] { $count } participantes
    }
race-page-standings = Clasificación
race-page-more = Y { $count } más
race-page-where =
    { $finished ->
        [true] llegó a la meta
       *[false] está en la { $cell }
    }
race-page-qr = El enlace en código QR
race-page-fetching = Cargando la carrera
race-page-offline = Se perdió la conexión, pero nada más: esta página se pondrá al día sola.
race-page-gone = Este enlace no funciona
race-page-gone-entrant = Dejaste la carrera, te quitaron de ella, o al enlace le falta una parte. Quien organiza puede volver a mostrarte tu enlace.
race-page-gone-moderator = El enlace de moderación cambió, o le falta una parte. Pídeselo otra vez a quien organiza.
race-page-gone-host = Solo quien organiza esta carrera puede abrir esta página. Si eres tú, inicia sesión primero en este dispositivo.
race-page-gone-race = La carrera se eliminó de este servidor, o al enlace le falta una parte.

race-page-run = Crear una carrera
race-page-run-hint = Un cuestionario o un reto.
race-page-join-by-code = Unirme con código
race-page-join-by-code-hint = Lo da quien organiza la carrera.
race-page-yours = Tus carreras
race-page-you-moderate = Moderas esta carrera
race-page-carry-on = Seguir como { $name }
race-page-forget = Olvidar las carreras abiertas aquí
race-page-forget-question = ¿Olvidar los enlaces de carreras que se abrieron en este dispositivo? Para seguir, tendrás que pedir tu enlace a quien organiza.

race-page-join-title = Únete a una carrera
race-page-join-code = Código de la carrera
race-page-join-stale = Ninguna carrera tiene el código de este enlace. Pide el código a quien organiza y escríbelo aquí.
race-page-join-next = Siguiente
race-page-join-name = Tu nombre, o el de tu equipo
race-page-join-name-hint = Lo verá cualquiera que mire la carrera.
race-page-join = Unirme

race-page-stage =
    { $stage ->
        [waiting] ¡Estás dentro!
        [task] Tu tarea en la { $cell }
        [finished] ¡Llegaste en el puesto { $place }!
        [over] Quedaste en el puesto { $place }
       *[roll] Te toca tirar
    }
race-page-place = Puesto { $place } de { $entrants }
race-page-waiting =
    { $entrants ->
        [one] Por ahora solo estás tú. El botón «Tirar» aparecerá cuando empiece la carrera.
       *[other] Ya hay { $entrants } participantes. El botón «Tirar» aparecerá cuando empiece la carrera.
    }
race-page-over-why = La carrera terminó cuando estabas en la { $cell }. Primero van quienes llegaron a la meta; el resto se ordena por casilla, y luego por quién llegó antes a ella.
race-page-answer = Tu respuesta
race-page-proof =
    { $gate ->
        [approval] Qué hiciste
       *[other] Una nota para quien organiza (opcional)
    }
race-page-proof-link = Un enlace (opcional)
race-page-proof-link-advice = Pega el enlace completo, que empieza por https://.
race-page-send =
    { $gate ->
        [answer] Comprobar mi respuesta
        [approval] Enviar a revisión
       *[other] Ya la hice
    }
race-page-pending = Ya se envió. Podrás volver a tirar cuando la aprueben.
race-page-rejected = No se aprobó. Inténtalo otra vez.
race-page-wrong =
    { $tries ->
        [one] Esa no es. Inténtalo otra vez.
       *[other] Esa tampoco es. Prueba una vez más.
    }
race-page-revealed = La respuesta es «{ $answer }». Envíala para seguir.
race-page-closed =
    { $how ->
        [correct] ¡Acertaste!
        [approved] ¡Tarea aprobada!
        [passed] Usaste un comodín en esa tarea.
        [done] ¡Tarea hecha!
       *[other] Quien organiza cerró esa tarea por ti.
    }
race-page-pass = Saltar esta tarea
race-page-pass-question =
    { $count ->
        [one] ¿Usar tu último comodín?
       *[other] ¿Usar uno de tus { $count } comodines?
    }
race-page-share = Tu enlace, para un equipo u otro dispositivo
race-page-share-about = Quien lo abra tira y responde en tu nombre.
race-page-own-link = Tu enlace
race-page-replay = Repasar y verificar los dados
race-page-leave = Dejar la carrera
race-page-leave-question = ¿Dejar la carrera? Se borrarán tu nombre y todo lo que enviaste, también para quienes comparten tu enlace.

race-page-go-to = Entra en { $address } y escribe
race-page-winner = ¡Ganó { $name }!
