route-closed = Esta ruta no indica quién puede llamarla, así que nadie puede.
token-missing = Hace falta un token, en un encabezado: Authorization: Bearer <token>. POST /players da uno.
    .page = Primero tienes que iniciar sesión.
token-unknown = El token es desconocido, se reemplazó o se cerró su sesión. Va en un encabezado: Authorization: Bearer <token>.
    .page = Este enlace o esta sesión ya no funciona. Recarga la página para ver qué puedes hacer.
player-token-needed = Hace falta el token de una cuenta, no el de un lugar.
    .page = Esto no se puede hacer con el enlace de una partida. Primero inicia sesión.
rate-limit-reached = El límite es de { $most } solicitudes por minuto.
    .page = Fueron demasiadas cosas a la vez. Espera un minuto y vuelve a intentarlo.

no-such-player = Esa cuenta no existe.
signup-key-missing = Este servidor solo admite cuentas nuevas con su signupKey, y falta. Pídesela a quien lo administra.
    .page = Este servidor solo admite cuentas nuevas con su clave de registro. Pídesela a quien lo administra.
signup-key-wrong = Este servidor solo admite cuentas nuevas con su signupKey, que no es la que enviaste. Pídesela a quien lo administra.
    .page = Esa no es la clave de registro de este servidor. Pídesela a quien lo administra.
confirmation-link-void = Este enlace está incompleto o tiene más de 7 días, o la dirección cambió. POST /players/me/confirmation envía otro.
    .page = Este enlace está incompleto o tiene más de 7 días, o la dirección cambió.
nothing-to-confirm = No tienes ninguna dirección por confirmar.
confirmation-quota = No se envió ningún correo: hoy se pidieron demasiadas confirmaciones.
sign-in-link-void = Este enlace está incompleto, ya se usó o tiene más de 15 minutos. Pide otro.
address-not-proved = Solo un token que haya demostrado que la dirección es tuya puede activar sus correos. POST /players/recover envía un enlace que da uno.
    .page = Aún no has demostrado en este dispositivo que la dirección es tuya. Abre primero en él un enlace de acceso.

expected-all-or-game = "all", o el id de una partida
expected-metadata-filter = de la forma metadata.<clave>=<valor>, una vez por cada clave
expected-date-or-time = una fecha, con hora o sin ella, como 2026-09-01 o 2026-09-01T08:00:00Z
