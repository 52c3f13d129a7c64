## A first visit.

account-name = Your name
account-key = Sign-up key
account-key-needed = This server is for invited people. Ask whoever runs it for a sign-up link, or type its key.
account-key-wrong = That is not this server’s key. Ask whoever runs it for a new sign-up link.

## The account screen.

account-title = Your account
account-stats =
    { $played ->
        [one] You have played { $played } game and won { $won }.
       *[other] You have played { $played } games and won { $won }.
    }
account-email = Your e-mail
account-email-optional = Your e-mail (optional)
account-save = Save
account-saved = Saved.
account-loses-address = Once you save this, you get no mail and cannot sign in again until a new address is confirmed.

## The player's address.

account-no-mail = This server sends no mail. It saves each mail where only whoever runs it can read it.
account-no-address = With an address you are told when it is your turn, and can sign in on another device.
account-confirmed = Your address is confirmed.
# What became of the mail that asks to confirm an address.
account-confirmation =
    { $status ->
        [pending] We are sending a link to { $email }…
        [sent] Open the link that we mailed you at { $email } to confirm your address. You asked for it on { DATETIME($askedAt, dateStyle: "long", timeStyle: "short") }.
        [saved] This server sends no mail, so nothing has gone to { $email }. To confirm your address, ask whoever runs the server for the link that it saved.
        [delayed] Our mail to { $email } has not gone through yet. We will keep trying.
        [failed] Our mail to { $email } could not be delivered. Check the address above.
        [withheld] No mail has gone to { $email }, because too many were asked for in one day.
       *[lapsed] The link that went to { $email } is too old to confirm your address.
    }
account-send-link = Send the link
account-send-link-again = Send the link again
account-wait = No new mail was sent. You can ask again in { DURATION($seconds) }.
account-unproved = This device has yet to prove that { $email } is yours, so it does not list the games that invited that address.
account-prove = Prove it with a sign-in link
account-mail-off = Your mail is off: you have unsubscribed from all games, and from invitations.
account-mail-off-here = Your mail about this game is off.
account-mail-off-some =
    { $count ->
        [one] Your mail is off for { $count } game.
       *[other] Your mail is off for { $count } games.
    }
account-mail-on = Turn mail on again
account-mail-is-on = Your mail is on again.
account-mail-needs-proof = To turn it on, first prove on this device that the address is yours.
account-mail-prove = Go to your account

## The pages that a mailed link opens.

account-confirm-title = Confirm your address
account-confirm-offer = We will mail you when it is your turn, and you can sign in on any device.
account-confirm = Confirm
account-confirm-spent = This link is incomplete or too old, or the address has changed. To get a new one, open your account on the device where you play.
account-confirm-elsewhere = This browser is not signed in as { $name }. Go back to the device where you play, or sign in here too.
account-to-games = Go to my games
account-to-form = Go back to your new game
account-sign-in = Sign in
account-sign-in-offer = Your games will be here on this device, and your other devices stay signed in.
account-sign-in-replaces = This takes the place of { $name }’s sign-in here.
account-sign-in-question = { $name } has no confirmed address, and so cannot sign in here again. Go on?
account-sign-in-spent = This link is incomplete, used or too old. Ask for a new one here.
account-signed-in = You are signed in as { $name }.

## Asking for a sign-in link.

account-recover = Mail me a sign-in link
account-recover-again = Ask again
account-recover-sent = If { $email } is a confirmed address here, we are sending it a link. Open that on this device. If nothing comes, check the spelling and your spam folder.
account-recover-saved = If { $email } is a confirmed address here, a link has been saved. Ask whoever runs this server for it.
account-recover-wait = No mail was sent: that address has been asked for too often. Use the newest link that you have, or ask again in { DURATION($seconds) }.
account-never-confirmed = Never confirmed an address here?
account-start-with-name = Start with a name
account-signed-out = This device is no longer signed in as { $name }. It was signed out from elsewhere, or the account was closed.
account-sign-in-again = Sign in again

## Devices.

account-devices = Devices
account-one-device = You are signed in on this device only.
account-other-devices =
    { $count ->
        [one] You are signed in on this device and on { $count } other device.
       *[other] You are signed in on this device and on { $count } other devices.
    }
account-sign-out = Sign out
account-sign-out-question = With no confirmed address you cannot sign in again. Sign out anyway?
account-sign-out-others = Sign out all others
account-sign-out-others-question =
    { $count ->
        [one] Sign out { $count } other device? Any program that has a token of yours is signed out too.
       *[other] Sign out { $count } other devices? Any program that has a token of yours is signed out too.
    }

## Chat channels.

account-chat = Slack and Discord
account-chat-about = Have your games told in a channel. Everyone there can watch them, and nobody can play for you.
# $service is Slack or Discord, and $ending is the last characters of the channel's address.
account-chat-channel = { $service } channel …{ $ending }
account-chat-tells-all = It tells all your games.
account-chat-tells-one = It tells one game: { $game }
# Stands for the name of a game.
account-chat-open-game = open the game
account-chat-standing =
    { $standing ->
        [disabled] The service does not accept this address, so nothing is sent. Remove it, and add a new one.
        [accepted] The test was accepted. Look for it in the channel.
        [unreached] The test failed: nothing could be reached at this address. Test it again, or remove it and paste the whole address afresh.
        [refused] The test failed: the service answered { $status }. Test it again, or remove it and paste the whole address afresh.
        [failing] Messages are not getting through. They are kept, and tried again.
       *[working] Messages are getting through.
    }
account-chat-reason = The service said: “{ $reason }”
account-chat-test = Send a test
account-chat-remove = Remove
account-chat-remove-question = Stop telling your games in this channel?
account-chat-service = Service
account-chat-where =
    { $service ->
        [slack] In Slack, add an incoming webhook for the channel, and copy its address.
       *[discord] In Discord, open the channel's settings, then Integrations and Webhooks, and copy a webhook's address.
    }
account-chat-address = The webhook's address
account-chat-address-advice = Paste the whole address, which begins with https://.
account-chat-duplicate = This channel is already told of those games.
account-chat-games = Games to tell
account-chat-all-games = All my games
account-chat-add = Add and test
account-chat-full = You have as many as this server allows. Remove one to make room.

## The player's data.

account-data = Your data
account-download-results = Download my results
account-download-all = Download all my data
account-delete = Delete my account
account-delete-question = Delete your account for good? You resign your games, and your name and address are erased. Games that you host go on without you, or are stopped if they have not started.
# These two follow the question, for a player who has an address.
account-delete-proved = Seats that were invited by your address go too, unless another player has confirmed it. If you have unsubscribed, you stay so.
account-delete-unproved = Seats that were invited by your address stay as they are, since this device has not proved it. If you have unsubscribed, you stay so.
