notice-declined-tag = Rechazada
notice-declined-heading = { $name } rechazó la invitación
notice-declined = Su lugar quedó libre. Puedes invitar a alguien más, o empezar sin esa persona.
notice-joined-tag = Alguien se unió
notice-joined-heading = { $name } se unió a la partida
notice-joined =
    { $hasBegun ->
        [true] Ocupó un lugar libre, y la partida ya empezó.
       *[false] Ocupó un lugar libre. La partida empieza cuando estén todos ocupados.
    }
notice-unanswered-tag = Sin respuesta
notice-unanswered-heading = Seguimos esperando a { $names }
notice-unanswered = La invitación lleva tres días sin respuesta. Puedes reenviarla, invitar a alguien más o empezar sin quien falte.
notice-failed-tag = Correo devuelto
notice-failed-heading = A { $name } no le llegan los correos
notice-failed = Un correo de esta partida no se pudo entregar a { $address }.
notice-failed-correct = Pregúntale si la dirección está bien: puedes corregirla en la página de la partida.
notice-failed-stays = La dirección se mantiene: solo se puede cambiar si un servidor de correo dice que no existe mientras esa persona sigue en la partida. El próximo correo se enviará como siempre.
notice-failed-button = Corregir la dirección
notice-move-failed-heading = La nueva dirección de { $name } no funciona
notice-move-failed = Los correos de esta partida no se pudieron entregar allí, o quien la usa no los quiere, así que el cambio se canceló. Puedes poner otra dirección en la página de la partida.

notice-move-tag = Nueva dirección
notice-move-heading = Quien organiza puso una nueva dirección para { $name }
notice-move = Los correos de esta partida no llegaban a la anterior. El lugar pasará a la nueva dirección cuando se use el enlace que enviamos allí.
notice-move-cancel =
    { $isReader ->
        [true] ¿La nueva dirección no es tuya? Abre la partida con el enlace de este correo, y el cambio se cancelará.
       *[false] Hasta entonces sigue funcionando el enlace anterior, y al usarlo se cancela el cambio.
    }
notice-forfeited-tag = Tiempo agotado
notice-forfeited-heading =
    { $isGuest ->
        [true] { $name } quedó fuera de la partida
       *[false] Quedaste fuera de la partida
    }
notice-forfeited = Se acabó el plazo y, según las reglas de esta partida, quien no juega a tiempo queda fuera.
notice-forfeited-misses = Pasaron tres plazos seguidos, y quien no juega a tiempo tres veces queda fuera.
notice-removed-tag = Lugar retirado
notice-removed-heading = Quien organiza retiró tu lugar
notice-removed = Esta partida sigue sin ti, y no recibirás más correos de ella.
notice-removed-button = Crear tu propia partida
notice-deadline-tag = Plazo
notice-deadline-changed = Quien organiza cambió el plazo
notice-deadline-lifted = Quien organiza quitó el plazo
notice-no-host-tag = Nadie organiza
notice-host-deleted = Quien organizaba eliminó su cuenta
notice-host-left = Quien organizaba dejó la partida
notice-no-host = La partida sigue sin que nadie la organice. Tiene un plazo, para que pueda terminar sola.
notice-paused-tag = En pausa
notice-paused-heading =
    { $by ->
        [reader] Pusiste la partida en pausa
        [host] Quien organiza puso la partida en pausa
       *[seat] { $name } puso la partida en pausa
    }
notice-paused = Hasta el { mail-time }, no corre ningún plazo ni se envían recordatorios. Aun así, se puede jugar.
notice-resumed-tag = Seguimos
notice-resumed-heading = Terminó la pausa
notice-rematch-tag = Revancha
notice-rematch-heading =
    { $by ->
        [reader] Pediste la revancha
        [host] Quien organiza pidió la revancha
       *[seat] { $name } pidió la revancha
    }
notice-rematch =
    { $isHost ->
        [true] Tiene el mismo tablero y las mismas reglas. La organizas tú, y empieza cuando acepte el resto.
       *[false] Tiene el mismo tablero y las mismas reglas. Tu invitación llega en otro correo.
    }
notice-rematch-button =
    { $isHost ->
        [true] Abrir la revancha
       *[false] Abrir la partida anterior
    }
