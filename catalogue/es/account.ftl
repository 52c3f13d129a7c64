account-name = Tu nombre
account-key = Clave de registro
account-key-needed = A este servidor se entra con invitación. Pide un enlace de registro a quien lo administra, o escribe la clave.
account-key-wrong = Esa no es la clave de este servidor. Pide un nuevo enlace de registro a quien lo administra.

account-title = Tu cuenta
account-stats =
    { $played ->
        [one] Has jugado { $played } partida y has ganado { $won }.
       *[other] Has jugado { $played } partidas y has ganado { $won }.
    }
account-email = Tu correo
account-email-optional = Tu correo (opcional)
account-save = Guardar
account-saved = Guardado.
account-loses-address = Si guardas esto, no recibirás correos ni podrás volver a iniciar sesión hasta que confirmes una dirección nueva.

account-no-mail = Este servidor no envía correos. Los guarda donde solo puede leerlos quien lo administra.
account-no-address = Con una dirección de correo te avisamos cuando te toca, y puedes iniciar sesión en otro dispositivo.
account-confirmed = Tu dirección está confirmada.
account-confirmation =
    { $status ->
        [pending] Estamos enviando un enlace a { $email }…
        [sent] Para confirmar tu dirección, abre el enlace que enviamos a { $email }. Lo pediste el { DATETIME($askedAt, dateStyle: "long", timeStyle: "short") }.
        [saved] Este servidor no envía correos, así que no salió nada hacia { $email }. Para confirmar tu dirección, pide el enlace guardado a quien administra el servidor.
        [delayed] Nuestro correo a { $email } aún no ha llegado. Seguiremos intentándolo.
        [failed] No se pudo entregar nuestro correo a { $email }. Revisa la dirección de arriba.
        [withheld] No enviamos nada a { $email } porque se pidieron demasiados correos en un día.
       *[lapsed] El enlace que enviamos a { $email } venció y ya no sirve para confirmar tu dirección.
    }
account-send-link = Enviar el enlace
account-send-link-again = Reenviar el enlace
account-wait = No se envió otro correo. Puedes volver a pedirlo en { DURATION($seconds) }.
account-unproved = Aún no has demostrado en este dispositivo que { $email } es tu dirección, así que no aparecen las partidas a las que te invitaron con ella.
account-prove = Demostrarlo con un enlace de acceso
account-mail-off = Tus correos están desactivados: te diste de baja de todas las partidas y de las invitaciones.
account-mail-off-here = Tus correos de esta partida están desactivados.
account-mail-off-some =
    { $count ->
        [one] Tienes desactivados los correos de { $count } partida.
       *[other] Tienes desactivados los correos de { $count } partidas.
    }
account-mail-on = Reactivar los correos
account-mail-is-on = Vuelves a recibir correos.
account-mail-needs-proof = Para activarlos, demuestra primero en este dispositivo que la dirección es tuya.
account-mail-prove = Ir a tu cuenta

account-confirm-title = Confirma tu dirección
account-confirm-offer = Te escribiremos cuando te toque, y podrás iniciar sesión en cualquier dispositivo.
account-confirm = Confirmar
account-confirm-spent = Este enlace está incompleto o vencido, o la dirección cambió. Para pedir otro, abre tu cuenta en el dispositivo donde juegas.
account-confirm-elsewhere = Este navegador no tiene abierta la sesión de { $name }. Vuelve al dispositivo donde juegas, o inicia sesión aquí también.
account-to-games = Ir a mis partidas
account-to-form = Volver a tu nueva partida
account-sign-in = Iniciar sesión
account-sign-in-offer = Tendrás tus partidas en este dispositivo, y tu sesión seguirá abierta en los demás.
account-sign-in-replaces = Esto cierra aquí la sesión de { $name }.
account-sign-in-question = { $name } no tiene una dirección confirmada, así que no podrá volver a iniciar sesión aquí. ¿Continuar?
account-sign-in-spent = Este enlace está incompleto, usado o vencido. Pide otro aquí.
account-signed-in = Iniciaste sesión como { $name }.

account-recover = Enviarme un enlace de acceso
account-recover-again = Pedir otro
account-recover-sent = Si { $email } es una dirección confirmada aquí, le estamos enviando un enlace. Ábrelo en este dispositivo. Si no llega, revisa que esté bien escrita y mira en el correo no deseado.
account-recover-saved = Si { $email } es una dirección confirmada aquí, se guardó un enlace. Pídeselo a quien administra este servidor.
account-recover-wait = No se envió ningún correo: se pidieron demasiados para esa dirección. Usa el último enlace que tengas, o vuelve a pedirlo en { DURATION($seconds) }.
account-never-confirmed = ¿Nunca confirmaste una dirección aquí?
account-start-with-name = Empieza con un nombre
account-signed-out = Este dispositivo ya no tiene abierta la sesión de { $name }. Se cerró desde otro sitio, o se eliminó la cuenta.
account-sign-in-again = Volver a iniciar sesión

account-devices = Dispositivos
account-one-device = Tienes la sesión abierta solo en este dispositivo.
account-other-devices =
    { $count ->
        [one] Tienes la sesión abierta en este dispositivo y en { $count } más.
       *[other] Tienes la sesión abierta en este dispositivo y en otros { $count }.
    }
account-sign-out = Cerrar sesión
account-sign-out-question = Sin una dirección confirmada no podrás volver a entrar. ¿Cerrar sesión de todos modos?
account-sign-out-others = Cerrar las demás sesiones
account-sign-out-others-question =
    { $count ->
        [one] ¿Cerrar la sesión en { $count } dispositivo más? También perderá el acceso cualquier programa que use tu cuenta.
       *[other] ¿Cerrar la sesión en los otros { $count } dispositivos? También perderá el acceso cualquier programa que use tu cuenta.
    }

account-chat = Slack y Discord
account-chat-about = Haz que tus partidas se cuenten en un canal. Allí cualquiera podrá seguirlas, pero nadie podrá jugar por ti.
account-chat-channel = Canal de { $service } …{ $ending }
account-chat-tells-all = Cuenta todas tus partidas.
account-chat-tells-one = Cuenta una partida: { $game }
account-chat-open-game = abrir la partida
account-chat-standing =
    { $standing ->
        [disabled] El servicio no acepta esta dirección, así que no se envía nada. Quítala y añade otra.
        [accepted] La prueba fue aceptada. Búscala en el canal.
        [unreached] La prueba falló: nada responde en esta dirección. Prueba otra vez, o quítala y vuelve a pegarla completa.
        [refused] La prueba falló: el servicio respondió { $status }. Prueba otra vez, o quita la dirección y vuelve a pegarla completa.
        [failing] Los mensajes no están llegando. Se guardan y se vuelven a intentar.
       *[working] Los mensajes están llegando.
    }
account-chat-reason = El servicio dijo: «{ $reason }»
account-chat-test = Enviar una prueba
account-chat-remove = Quitar
account-chat-remove-question = ¿Dejar de contar tus partidas en este canal?
account-chat-service = Servicio
account-chat-where =
    { $service ->
        [slack] En Slack, añade un webhook entrante para el canal y copia su dirección.
       *[discord] En Discord, abre los ajustes del canal, luego Integraciones y Webhooks, y copia la dirección de un webhook.
    }
account-chat-address = Dirección del webhook
account-chat-address-advice = Pega la dirección completa, que empieza por https://.
account-chat-duplicate = Esas partidas ya se cuentan en este canal.
account-chat-games = Qué partidas contar
account-chat-all-games = Todas mis partidas
account-chat-add = Añadir y probar
account-chat-full = Ya tienes todos los canales que permite este servidor. Quita uno para añadir otro.

account-data = Tus datos
account-download-results = Descargar mis resultados
account-download-all = Descargar todos mis datos
account-delete = Eliminar mi cuenta
account-delete-question = ¿Eliminar tu cuenta para siempre? Te retiras de tus partidas, y se borran tu nombre y tu dirección. Las partidas que organizas siguen sin ti, o se cancelan si no han empezado.
account-delete-proved = También se borran los lugares a los que te invitaron con tu dirección, salvo que otra persona la haya confirmado. Si te diste de baja de los correos, la baja se mantiene.
account-delete-unproved = Los lugares a los que te invitaron con tu dirección quedan como están, porque no demostraste en este dispositivo que es tuya. Si te diste de baja de los correos, la baja se mantiene.
