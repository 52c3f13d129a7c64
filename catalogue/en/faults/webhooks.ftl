no-such-webhook = There is no such webhook.
webhook-quota = The quota is { $most } webhooks for each player. Delete one to make room.
webhook-duplicate = Your webhook { $id } already posts to this url for the same games. Delete it first, or give another url.
    .page = This channel is already told of these games.
webhook-game-not-yours = The gameId must be that of a game that you host, sit in or are invited to.
    .page = Only those who host or play in a game can give it a channel.
webhook-game-in-race = This game is part of a race. Give the race's raceId instead.
webhook-race-not-yours = The raceId must be that of a race that you host.
    .page = Only its host can give a race a channel.
webhook-game-or-race = Give a gameId or a raceId, not both.
webhook-needs-url = The format "{ $format }" needs the url of the channel's webhook.
webhook-events-untold = The format "{ $format }" tells only of { $events }.
webhook-race-events-untold = With a raceId, the format "{ $format }" tells only of { $events }.
webhook-has-no-url = This webhook has no url to test. Read its events at /webhooks/{ $id }/events.
feed-crowded = Up to { $most } requests may wait on one webhook at a time.
feed-cursor-past-end = This cursor is past the end of this webhook's feed. Leave it out to read from the start.

## Each of these says what a field must be.

expected-webhook-url = a URL of up to { $most } characters that starts with https:// or http://
expected-feed-cursor = an earlier answer's cursor, or the id of one of its items
