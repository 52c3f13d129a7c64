reply-words-yes =
    sí, sii, siii, sip, sipi, claro, claro que sí, vale, dale, okey, oki, de acuerdo, por supuesto,
    desde luego, cómo no, por qué no, con gusto, con mucho gusto, encantado, encantada, acepto, asepto,
    acepto la invitación, aceptar, me apunto, me anoto, me sumo, me uno, cuenta conmigo, cuenten conmigo,
    contad conmigo, contá conmigo, me encantaría, me encantaría jugar, quiero jugar, juguemos, a jugar, vamos a jugar
reply-words-no =
    no, noo, nop, no quiero, no quiero jugar, no puedo jugar, no voy a jugar, no juego, no acepto, no me apunto,
    no me interesa, esta vez no, mejor no, prefiero no, prefiero no jugar, no cuentes conmigo, no cuenten conmigo,
    no contéis conmigo, claro que no, por supuesto que no, desde luego que no, rechazo, rechazar,
    rechazo la invitación
reply-words-roll =
    tirar, tira, tiro, tirrar, tirar dado, tirar dados, tirar el dado, tirar los dados, tira el dado, tira los dados,
    tiro el dado, tiro los dados, tirar otra vez, tira otra vez, tirar de nuevo, tira de nuevo, tirar por mí,
    tira por mí, lanzar, lanza, lanzo, lansar, lansa, lanzar dado, lanzar dados, lanzar el dado, lanzar los dados,
    lanza el dado, lanza los dados, lanzo el dado, lanzo los dados, lanzar otra vez, lanza otra vez,
    lanzar de nuevo, lanza de nuevo, lanza por mí
reply-words-done =
    hecho, hecha, listo, terminado, terminada, terminé, completado, completada, ya está, ya está hecho,
    ya está hecha, ya está listo, ya lo hice, ya la hice, ya terminé, tarea hecha
reply-words-stop =
    parar, detener, basta, baja, darme de baja, darse de baja, dar de baja, dame de baja, denme de baja,
    dadme de baja, quiero darme de baja, desuscribir, desuscribirme, cancelar suscripción, cancelar la suscripción,
    cancelar mi suscripción, no más correos, no quiero más correos
reply-words-greeting =
    hola, ola, holi, buenas, buen día, buenos días, buenas tardes, buenas noches, querido, querida, queridos,
    queridas, estimado, estimada
reply-words-polite =
    por favor, porfavor, porfa, porfis, xfa, gracias, grasias, muchas gracias, muchísimas gracias, mil gracias,
    gracias por la invitación, gracias por invitarme, muchas gracias por la invitación, muchas gracias por invitarme,
    gracias por preguntar, perdón, perdona, disculpa, lo siento, no hay problema, no pasa nada, no te preocupes,
    no hay de qué, ya, han, saludos, un saludo, saludos cordiales, un cordial saludo, atentamente,
    cordialmente, besos, un beso, besitos, bss, abrazos, un abrazo, un fuerte abrazo, con cariño, te quiero, tqm,
    hasta pronto, adiós, chao, chau
reply-words-banner =
    precaución, advertencia, correo externo, remitente externo, mensaje externo, fuera de la organización,
    fuera de su organización, fuera de tu organización, suplantación, sospechoso, no haga clic, no hagas clic,
    no suele recibir correo, no suele recibir correos, confidencial, confidencialidad, aviso legal,
    aviso de privacidad, destinatario
