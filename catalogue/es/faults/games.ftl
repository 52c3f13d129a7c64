no-such-game = Esa partida no existe.
no-such-seat = Ese lugar no existe.
no-such-turn = Ese turno no existe.
game-engine-unknown = La partida se creó con la versión { $version } del motor, y este programa solo conoce de la 1 a la { $newest }. Puede que un Ladderpost más reciente la conozca.
game-crowded = Hay demasiadas solicitudes cambiando esta partida a la vez. Inténtalo de nuevo en un momento.
game-is-over =
    { $status ->
        [aborted] La partida terminó: se canceló.
       *[finished] La partida terminó: se jugó hasta el final.
    }
    .page = La partida terminó.
game-still-waiting = La partida espera a que se ocupen y se acepten sus lugares.
    .page = La partida aún no ha empezado.
resign-before-start = La partida espera a que se ocupen y se acepten sus lugares. Para dejar un lugar antes de empezar, recházalo.
seat-already-held =
    { $accepted ->
        [true] Ya tienes el lugar { $seat }.
       *[false] Ya tienes el lugar { $seat }: solo debes aceptarlo.
    }
    .page = Ya tienes un lugar en esta partida.
other-turn-next = Esperabas el turno { $expected }, pero el siguiente es el { $next }.
    .page = La partida avanzó desde la última vez que la viste.
seat-played-since = Esperabas el turno { $expected }, pero el lugar { $seat } jugó después.
    .page = Ese turno ya se jugó.
real-dice-with-bots = El servidor no puede tirar dados de verdad, así que la máquina no puede jugar con ellos.
real-dice-with-autopilot = El servidor no puede tirar dados de verdad, así que no sirven con el piloto automático.
real-dice-with-deadline-roll = El servidor no puede tirar dados de verdad, así que no sirven con onMiss "roll", que es el valor predeterminado: elige "skip" o "forfeit".
    .page = El servidor no puede tirar dados de verdad por quien no juega a tiempo. Elige que pierda el turno, o que quede fuera.
server-stopping = Este servidor se está apagando. Inténtalo de nuevo en un momento.

host-only = Solo quien organiza esta partida puede hacer eso.
no-seat-held = Este token no tiene ningún lugar en esta partida.
    .page = No tienes un lugar en esta partida.
no-seat-played = Este token no juega en ningún lugar de esta partida.
    .page = No tienes un lugar en esta partida.
seat-not-yours = Este token no juega en el lugar { $seat }. Juega en: { $seats }.
    .page = Ese lugar no es tuyo.
token-ended = El token se anuló hace un momento.
    .page = Este enlace o esta sesión dejó de valer hace un momento.
host-address-unconfirmed = Este servidor solo envía invitaciones y enlaces si quien organiza tiene una dirección de correo confirmada en su cuenta.
address-link-void = Este enlace era para un cambio de dirección que se canceló, o la partida terminó antes de que se usara.

game-already-started = La partida ya empezó.
game-managed = Esta partida es parte de algo más grande, así que aquí se puede jugar, pero no cambiar.
too-few-to-start = Para empezar antes de tiempo hacen falta dos lugares ocupados y aceptados.
too-late-to-list = Una partida solo puede hacerse pública antes de que acepte alguien más, y el lugar { $seat } ya aceptó.
    .page = Una partida solo se puede publicar antes de que acepte alguien más.
rematch-too-early = La revancha se puede pedir cuando termine la partida.
rematch-host-deleted = La cuenta de quien organizaba esta partida se eliminó. Empieza una partida nueva.
rematch-host-banned = Quien organizaba esta partida ya no puede jugar aquí. Empieza una partida nueva.

game-board-unknown = No hay ningún tablero con el id { $id }. GET /boards muestra los que puedes usar.
    .page = Ese tablero ya no existe.
seat-player-unknown = No hay nadie con el id { $id }.
character-taken = Alguien ya tiene ese personaje. Elige otro.
player-seated-twice = Cada persona puede tener un solo lugar en una partida.
seat-shape-unknown = Un lugar tiene una de estas formas: { "{" }name{ "}" }, { "{" }playerId{ "}" }, { "{" }name, email{ "}" }, { "{" }open: true{ "}" } o { "{" }name, bot: true{ "}" }.

no-open-seat = La partida no tiene lugares libres.
resigning-seat-unnamed = Este token juega en los lugares { $seats }: indica cuál se retira.
    .page = Elige quién se retira.
seat-not-renamable = Solo se puede poner nombre y dirección a un lugar libre, o a una invitación por correo aún sin aceptar. Solo se puede cambiar el nombre a quien juega sin cuenta ni correo.
open-seat-needs-name = Un lugar libre necesita un nombre, además de un correo.
left-seat-keeps-address = El lugar { $seat } dejó la partida, así que su dirección no cambia.
    .page = Esta persona dejó la partida, así que su dirección no cambia.
address-not-refused = La dirección de quien ya aceptó solo se puede cambiar cuando un servidor de correo la rechaza de forma definitiva, y esta no ha sido rechazada. Una caída del servicio, o el rechazo de un solo mensaje, no cuenta.
seat-has-no-link = Solo tiene enlace quien juega sin cuenta ni correo, o quien sigue jugando por correo.
link-would-not-arrive = La dirección de este lugar fue rechazada, así que el nuevo enlace no llegaría y esa persona se quedaría sin ninguno. Mejor ponle otra dirección.
external-id-on-open-seat = En un lugar libre no hay nadie a quien pueda referirse un externalId.
external-id-taken = Otro lugar de esta partida tiene este externalId.
external-id-unknown = Ningún lugar de esta partida tiene este externalId.
external-id-of-other-seat = Este externalId es del lugar { $found }, no del lugar { $seat }.

no-turn-owed = El lugar { $seat } no tiene turnos pendientes en esta ronda.
    .page = Ya jugaste esta ronda.
on-behalf-of-guest-only = Solo quien organiza puede actuar por otra persona, y solo por quien juega sin cuenta ni correo.
turn-not-reached = turn debe estar entre 0 y { $last }, el último turno de esta partida.
last-event-id-invalid = Last-Event-ID debe ser el número de un turno.

pause-in-past = until debe estar en el futuro.
    .page = Elige una fecha y hora futuras.
pause-not-yours = La partida ya está en pausa. Solo quien organiza, o quien la pausó, puede cambiar o terminar la pausa.
pause-reason-not-yours = Solo quien pausó la partida puede dar el motivo.
pause-too-long = Quien organiza puede pausar hasta { DURATION($seconds) } cada vez.
pause-used-up = Cada participante puede pausar una partida { DURATION($seconds) } en total, y tú aún tienes { DURATION($secondsLeft) }. Quien organiza puede pausarla más tiempo.

expected-metadata = un objeto con hasta { $entries } textos de hasta { $valueLength } caracteres, con claves de hasta { $keyLength }
expected-time-zone = una zona horaria de IANA, como America/Bogota
expected-iso-time = una fecha y hora en ISO 8601, como 2027-01-09T18:00:00Z
expected-client-seed = de 1 a 64 caracteres entre A-Z, a-z, 0-9, _ y -
expected-throws = una lista de tiradas, cada una de ellas una lista de caras, como [[6], [3]]
