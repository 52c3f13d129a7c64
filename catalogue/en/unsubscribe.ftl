## The screen that the link at the foot of a mail opens.

unsubscribe-title = Mail about your games
unsubscribe-bad-link = This link is incomplete. Use the link at the foot of your newest mail.
# $game is its title: a name, or a list of its players.
unsubscribe-from = This link came with a mail about: { $game }
unsubscribe-state-on = Mail is on: you are told when it is your turn.
unsubscribe-state-game = Mail about this game is off. Mail about other games is still on.
unsubscribe-state-all = Mail is off. You are unsubscribed from all games, and from invitations.
unsubscribe-games-go-on = Either way your games go on, deadlines included, and the links that you have keep working.
unsubscribe-undo = Turn mail on again
unsubscribe-all = Unsubscribe from all games
unsubscribe-game = Stop mail for this game only
