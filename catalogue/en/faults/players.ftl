## Tokens.

route-closed = This route does not state who may call it, so nobody may.
token-missing = This needs a token, in a header: Authorization: Bearer <token>. POST /players gives one.
    .page = You must sign in first.
token-unknown = The token is unknown, or was replaced or signed out. It goes in a header: Authorization: Bearer <token>.
    .page = This link or sign-in no longer works. Reload the page to see what you can do.
player-token-needed = This needs a player's token, not a seat's.
    .page = A link to a game cannot do this. Sign in first.
rate-limit-reached = The limit is { $most } requests a minute.
    .page = That was too much at once. Wait a minute, then try again.

## Players and their addresses.

no-such-player = There is no such player.
signup-key-missing = This server takes new players only with its signupKey, which is missing. Ask whoever runs it.
    .page = This server takes new players only with its sign-up key. Ask whoever runs it.
signup-key-wrong = This server takes new players only with its signupKey, which is not the one given. Ask whoever runs it.
    .page = That is not this server's sign-up key. Ask whoever runs it.
confirmation-link-void = This link is incomplete or over 7 days old, or the address has changed. POST /players/me/confirmation sends a new one.
    .page = This link is incomplete or over 7 days old, or the address has changed.
nothing-to-confirm = You have no address that is yet to be confirmed.
confirmation-quota = No mail was sent: too many confirmations were asked for today.
sign-in-link-void = This link is incomplete, used or over 15 minutes old. Ask for a new one.
address-not-proved = Only a token that has proved your address can turn its mail on. POST /players/recover mails a link that gives one.
    .page = This device has yet to prove your address. Open a sign-in link on it first.

## Each of these says what a field must be.

expected-all-or-game = "all", or the id of a game
expected-metadata-filter = given as metadata.<key>=<value>, once for each key
expected-date-or-time = a date or a time, such as 2026-09-01 or 2026-09-01T08:00:00Z
