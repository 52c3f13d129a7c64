seed-not-committed = La semilla del servidor no es la que prometía el compromiso.
turn-out-of-place = El turno { $found } está donde debería estar el turno { $wanted }.
impossible-client-seed = El turno tiene una semilla de cliente que nadie pudo haber enviado.
throw-differs = La tirada { $number } tiene { $field } { $found }, pero al repetirla da { $wanted }.
throw-count-differs = El número de tiradas del turno es { $found }, pero al repetirlo da { $wanted }.
hash-differs =
    { $first ->
        [true] El hash no corresponde a este turno y a la configuración inicial.
       *[false] El hash no corresponde a este turno y al hash del turno anterior.
    }
hash-differs-by-time = { hash-differs } Su playedAt se reescribió, quizá con una herramienta de JSON: verifica el archivo tal como lo entregó el servidor.
receipt-differs = El comprobante no coincide: este no es el historial que se le mostró a quien jugó.
receipt-past-the-end = Hay un comprobante de este turno, pero el registro termina en el turno { $last }.
stored-engine-differs = La partida está guardada con la versión { $found } del motor, pero sus reglas son las de la versión { $wanted }.
stored-turns-stop = La partida llegó al turno { $reached }, pero sus turnos guardados terminan en el { $last }.
stored-turn-damaged = El turno { $turn } está dañado en el servidor. La auditoría de la partida explica cómo.
stored-turn-stray = El turno { $turn } está guardado, pero el estado de la partida no ha llegado a él.
stored-turn-differs =
    { $field ->
        [landedCell] El campo landedCell de una tirada
        [effects] La lista de efectos de una tirada
       *[other] El campo { $field } del turno
    } figura como { $found }, pero al repetir la partida da { $wanted }.
stored-game-differs =
    El { $field ->
        [pieces] número de fichas
        [lastHash] último hash
       *[other] campo { $field }
    } de la partida figura como { $found }, pero al repetirla da { $wanted }.
stored-piece-differs = La ficha del lugar { $seat } figura como { $found }, pero al repetir la partida da { $wanted }.
