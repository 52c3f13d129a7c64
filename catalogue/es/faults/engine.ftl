game-has-ended = La partida terminó.
    .page = La partida ya terminó.
seat-has-ended =
    { $status ->
        [finished] El lugar { $seat } ya llegó a la meta.
       *[left] El lugar { $seat } ya dejó la partida.
    }
    .page = Esa persona ya no está jugando.
other-seat-to-play = Le toca al lugar { $current }, no al lugar { $seat }.
    .page = No es tu turno.
round-played =
    { $count ->
        [one] El lugar { $seat } no tiene turnos que jugar en la ronda { $round }, que espera al lugar { $others }.
       *[other] El lugar { $seat } no tiene turnos que jugar en la ronda { $round }, que espera a los lugares { $others }.
    }
    .page = No es tu turno.
seat-must-skip = El lugar { $seat } tiene que pasar este turno sin jugar.
    .page = No es tu turno.

throws-not-taken = Las tiradas solo se pueden indicar en una partida con dados de verdad.
throws-missing = Esta partida usa dados de verdad: indica lo que sacaste en throws, por ejemplo [[4]].
    .page = Esta partida usa dados de verdad: di qué sacaste.
throw-earned-another = La tirada { $throw } dio derecho a otra: tira otra vez e indica las dos.
throws-too-many = El turno terminó con la tirada { $needed }, pero se indicaron { $reported }.
throw-miscounted =
    La tirada { $throw } tiene { $listed ->
        [one] { $listed } dado
       *[other] { $listed } dados
    }, pero esta partida usa { $count }.
throw-impossible = La tirada { $throw } tiene un { $face }, que no puede salir en los dados de esta partida.

turn-by-wrong-party = Un turno de tipo { $kind } no puede jugarlo { $playedBy }.
abort-with-seat = Una cancelación no pertenece a ningún lugar.
seat-not-in-game = El lugar { $seat } no existe.
drop-after-start = Quien organiza solo puede quitar un lugar antes de que se empiece a jugar.
nothing-to-skip = El lugar { $seat } no tiene ningún turno que saltarse.
too-many-misses = El lugar { $seat } dejó pasar demasiados turnos como para saltarse otro.
real-dice-by-server = Solo una persona puede tirar dados de verdad.

no-such-built-in-board = No hay ningún tablero incluido llamado "{ $id }". Usa { EITHER($known) }, o da una definición.
option-unknown = { $field } no es un campo conocido.
option-missing = Falta { $field }.
option-not-whole = { $field } debe ser un número entero, no { $received }.
option-invalid = { $field } debe ser { $expected }, no { $received }.
