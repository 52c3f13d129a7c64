## Refusals that any route can give. The id of a message in this folder is a `reason` of the API, and its
## arguments are the `params`. Where a sentence is meant for a programmer, `.page` is what the page says.

more-faults =
    { $count ->
        [one] There is 1 more fault: see errors.
       *[other] There are { $count } more faults: see errors.
    }

server-failed = Something went wrong on the server. The request id is { $requestId }.
    .page = Something went wrong on the server. Try again in a moment.
no-such-route = There is no such route. They are all listed at /docs.
method-not-taken = This path takes { $allow }.
not-http = The request is not well-formed HTTP, came too slowly, or has over 16 KiB of headers.
metrics-closed = Metrics are for the server's own machine, or a request with METRICS_TOKEN as its bearer.
body-too-large = A body may be up to { $bytes } bytes ({ $mebibytes } MiB).
    .page = That is too large: { $mebibytes } MiB is the most.
request-malformed = The URL, the headers or the length of the body is not well formed.
player-just-deleted = A player that this request needs was deleted a moment ago.
request-collided = Another request got in the way, and nothing was stored. Try again in a moment.
    .page = { server-busy }
server-busy = The server is busy. Try again in a moment.
too-many-streams = This server can take no more streams. Try again in a moment.
    .page = { server-busy }
too-many-requests = The server has too many requests in hand. Try again in a moment.
    .page = { server-busy }
database-behind = The database is not keeping up. Try again in a moment.
    .page = { server-busy }
database-full = The database's disk is full. Try again in a moment.
    .page = { server-busy }
database-read-only = The database is read-only. Try again in a moment.
    .page = { server-busy }
database-slow = The database took too long. Try again in a moment.
    .page = { server-busy }
database-unreachable = The database cannot be reached. Try again in a moment.
    .page = { server-busy }
key-length = An Idempotency-Key must have 1 to { $most } characters.
key-reused = This Idempotency-Key was used with another body. Use a new key for a new request.
quota-players = The quota is { $limit } new players an hour from one network address.
quota-invitations = The quota is { $limit } invitations a day from one host.
quota-recipient = The quota is { $limit } invitations a day to one address.
quota-games = The quota is { $limit } new games a day for one host.
quota-boards = The quota is { $limit } new boards a day for one player.
quota-bot-turns = The quota is { $limit } automatic turns a day in the games of one host.

## The shape of a request's body. $field is a name in it, and $expected one of the messages below.

body-not-json = The body is not JSON in UTF-8.
body-goes-wrong = The body is not JSON in UTF-8: it goes wrong at position { $position }.
body-not-object = The body must be a JSON object.
part-not-object = { $pointer } must be a JSON object.
text-unstorable = Text may not hold a NUL or half of a surrogate pair.
too-many-values = A body may hold up to { $most } values.
nested-too-deep = A body may be nested up to { $most } deep.
too-many-keys = An object may have up to { $most } keys.
field-unknown = The field "{ $field }" is unknown. The known ones are { $known }.
field-not-taken = The field "{ $field }" is unknown. None is taken here.
field-read-only = { $field } cannot be changed here, and is not as you sent it. Leave it out.
field-invalid = { $field } must be { $expected }.
    .page = This must be { $expected }.
field-missing = { $field } is missing: { $field } must be { $expected }.
    .page = This is needed, and must be { $expected }.

expected-flag = true or false
expected-choice = one of { $choices }
expected-text = text
expected-text-of-length = text of { $min } to { $max } characters
expected-name = text of 1 to { $max } characters, not all spaces or invisible, with no control characters
expected-email = one e-mail address, such as ada@example.org, with no hidden marks of direction
expected-id = a UUID
expected-object = an object
expected-integer =
    { $bounds ->
        [both] a whole number from { $min } to { $max }
        [min] a whole number from { $min }
        [max] a whole number to { $max }
       *[none] a whole number
    }
expected-number =
    { $bounds ->
        [both] a number from { $min } to { $max }
        [min] a number from { $min }
        [max] a number to { $max }
       *[none] a number
    }
expected-list = a list, each { $item }
expected-list-of-length = a list of { $min } to { $max } items, each { $item }
