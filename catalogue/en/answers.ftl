## What a mail says that a reply can do. Each word that it names must be in reply-words.ftl.

reply-offer-roll = Reply to this mail to roll.
reply-offer-talk = To say something to the other players too, begin your reply like this: “Roll! Mind the snake”.
reply-offer-roll-button = Reply “roll”
# The button writes this word into a new mail.
reply-offer-roll-word = roll
reply-offer-yes = You can just reply “yes” to take the seat, or “no” to decline it.
reply-offer-yes-button = Reply “yes”
reply-offer-yes-word = yes
reply-offer-done = When you have done it, reply with “done” and then your proof, in words or as a link. Attachments are not kept.
reply-offer-done-button = Reply “done”
reply-offer-done-word = done
reply-offer-answer = Reply with “done” and then your answer, on one line.

## The answer to a reply that did something. A tag stands in brackets before the subject.

answer-rolled-tag = You rolled
answer-rolled-heading = The dice have fallen
answer-accepted-tag = You are in
answer-accepted-heading = You are in, { $name }
answer-accepted = You have taken your seat in this game.
answer-declined-tag = Declined
answer-declined-heading = You have declined
answer-declined = Your seat is given up, and its link no longer works. You will hear no more of this game.
answer-declined-button = Watch the game
answer-stopped-tag = Mail stopped
answer-stopped-heading = You will get no more mail of this game
answer-stopped = You keep your seat, and any deadline still runs. To undo this, open the link below and turn the mail on again.
answer-stopped-button = Turn the mail on again

## The answer to a reply that did nothing: a tag, one of the two headings, and why.

answer-standing-tag = How things stand
answer-dice-tag = Throw your dice
answer-help-tag = Help
answer-late-tag = Too late
answer-played-nothing = Your reply played nothing
answer-changed-nothing = Your reply changed nothing
answer-earlier-mail = It answered an earlier mail, and the game has moved on since.
answer-no-turn = There is no turn for you to play just now.
answer-manual-dice = This game uses real dice, which a reply cannot throw. Throw your own, and enter what they show on the game’s page.
answer-yes-or-no = We could not tell whether you want to play. This mail is read by a program, so please begin with “yes” or “no”.
answer-say-roll = Several of your replies today have played without the word “roll”. To show that they come from you and not from a machine, please reply again with that word.
answer-misdirected = It went to an address that cannot act for you. Please reply to this mail. If the same happens again, use one of the buttons below.
answer-began-without-you = The game began without you, and its seats can no longer be taken. You can ask the host to invite you to the next one.
answer-called-off = The game was called off before it began.

## What became of the words of a reply.

answer-posted = The other players can read what you said: “{ $text }”
answer-rest-not-posted = The rest of your mail was not posted, and nobody has read it.
answer-not-posted = Your words were not posted, and nobody has read them. The other players see only what follows “Roll!” at the start of a reply to a turn.
answer-not-posted-again = Your words were not posted, because you have said them before or have posted too much today.
answer-invitation-not-posted = Your other words were not passed on to anyone.
