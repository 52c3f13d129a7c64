more-faults =
    { $count ->
        [one] Hay 1 error más: consulta errors.
       *[other] Hay { $count } errores más: consulta errors.
    }

server-failed = Algo salió mal en el servidor. El id de la solicitud es { $requestId }.
    .page = Algo salió mal en el servidor. Inténtalo de nuevo en un momento.
no-such-route = Esa ruta no existe. Están todas en /docs.
method-not-taken = Esta ruta admite { $allow }.
not-http = La solicitud no es HTTP bien formado, llegó demasiado despacio o tiene más de 16 KiB de encabezados.
metrics-closed = Las métricas son para la propia máquina del servidor, o para una solicitud que lleve METRICS_TOKEN como token Bearer.
body-too-large = El cuerpo puede ocupar hasta { $bytes } bytes ({ $mebibytes } MiB).
    .page = Es demasiado grande: el máximo es { $mebibytes } MiB.
request-malformed = La URL, los encabezados o la longitud del cuerpo no están bien formados.
player-just-deleted = Una cuenta que esta solicitud necesita se eliminó hace un momento.
request-collided = Otra solicitud se interpuso, y no se guardó nada. Inténtalo de nuevo en un momento.
    .page = { server-busy }
server-busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
too-many-streams = Este servidor no admite más flujos de eventos. Inténtalo de nuevo en un momento.
    .page = { server-busy }
too-many-requests = El servidor tiene demasiadas solicitudes en curso. Inténtalo de nuevo en un momento.
    .page = { server-busy }
database-behind = La base de datos no da abasto. Inténtalo de nuevo en un momento.
    .page = { server-busy }
database-full = El disco de la base de datos está lleno. Inténtalo de nuevo en un momento.
    .page = { server-busy }
database-read-only = La base de datos es de solo lectura. Inténtalo de nuevo en un momento.
    .page = { server-busy }
database-slow = La base de datos tardó demasiado. Inténtalo de nuevo en un momento.
    .page = { server-busy }
database-unreachable = No se puede conectar con la base de datos. Inténtalo de nuevo en un momento.
    .page = { server-busy }
key-length = Una Idempotency-Key debe tener de 1 a { $most } caracteres.
key-reused = Esta Idempotency-Key se usó con otro cuerpo. Usa una clave nueva para cada solicitud nueva.
quota-players = El límite de cuentas nuevas por hora desde una misma dirección de red es { $limit }.
quota-invitations = El límite de invitaciones al día para quien organiza es { $limit }.
quota-recipient = El límite de invitaciones al día a una misma dirección es { $limit }.
quota-games = El límite de partidas nuevas al día para quien organiza es { $limit }.
quota-boards = El límite de tableros nuevos al día por persona es { $limit }.
quota-bot-turns = El límite de turnos automáticos al día en las partidas que organiza una persona es { $limit }.

body-not-json = El cuerpo no es JSON en UTF-8.
body-goes-wrong = El cuerpo no es JSON en UTF-8: falla en la posición { $position }.
body-not-object = El cuerpo debe ser un objeto JSON.
part-not-object = { $pointer } debe ser un objeto JSON.
text-unstorable = Un texto no puede contener un NUL ni la mitad de un par sustituto.
too-many-values = El cuerpo puede contener hasta { $most } valores.
nested-too-deep = El cuerpo puede tener hasta { $most } niveles anidados.
too-many-keys = Un objeto puede tener hasta { $most } claves.
field-unknown = El campo "{ $field }" es desconocido. Los conocidos son { $known }.
field-not-taken = El campo "{ $field }" es desconocido. Aquí no se admite ninguno.
field-read-only = { $field } no se puede cambiar aquí, y su valor no es el que enviaste. Omítelo.
field-invalid = { $field } debe ser { $expected }.
    .page = Esto debe ser { $expected }.
field-missing = Falta { $field }: { $field } debe ser { $expected }.
    .page = Este dato es obligatorio, y debe ser { $expected }.

expected-flag = true o false
expected-choice = uno de estos valores: { $choices }
expected-text = un texto
expected-text-of-length = un texto de { $min } a { $max } caracteres
expected-name = un texto de 1 a { $max } caracteres, que no sean todos espacios o invisibles, y sin caracteres de control
expected-email = una sola dirección de correo, como ana@example.org, sin marcas ocultas de sentido de escritura
expected-id = un UUID
expected-object = un objeto
expected-integer =
    { $bounds ->
        [both] un número entero entre { $min } y { $max }
        [min] un número entero a partir de { $min }
        [max] un número entero hasta { $max }
       *[none] un número entero
    }
expected-number =
    { $bounds ->
        [both] un número entre { $min } y { $max }
        [min] un número a partir de { $min }
        [max] un número hasta { $max }
       *[none] un número
    }
expected-list = una lista en la que cada elemento sea { $item }
expected-list-of-length = una lista de { $min } a { $max } elementos, en la que cada uno sea { $item }
