## A race on the page: what several of its screens say.

race-page-unnamed = A race
# In place of the name of an entrant who has left or been removed.
race-page-nameless = Someone
race-page-status =
    { $status ->
        [waiting] Waiting to start
        [active] The race is on
       *[finished] The race is over
    }
race-page-starts = The race starts on { ui-day-and-time }.
race-page-ends = The race ends on { ui-day-and-time }.
race-page-over = This race is over.
race-page-joining-closed = The host has closed joining.
race-page-start = Start the race
race-page-entrants =
    { $count ->
        [0] Nobody has joined yet
        [one] { $count } entrant
       *[other] { $count } entrants
    }
race-page-standings = Standings
# Under a list that shows only the first entrants.
race-page-more = And { $count } more
# Read out after an entrant's name.
race-page-where =
    { $finished ->
        [true] has finished
       *[false] is on { $cell }
    }
race-page-qr = The link as a QR code
race-page-fetching = Fetching the race
race-page-offline = The connection is lost. Nothing else is, and this page will catch up by itself.
race-page-gone = This link does not work
race-page-gone-entrant = You have left the race or been removed from it, or part of the link is missing. The host can show you your link again.
race-page-gone-moderator = The host has replaced the moderators’ link, or part of it is missing. Ask the host for it again.
race-page-gone-host = Only the host of this race can open this page. If that is you, sign in on this device first.
race-page-gone-race = The race has been removed from this server, or part of its link is missing.

## The home screen.

race-page-run = Run a race
race-page-run-hint = A quiz or a challenge.
race-page-join-by-code = Join by code
race-page-join-by-code-hint = From a race’s host.
race-page-yours = Your races
race-page-you-moderate = You are a moderator
race-page-carry-on = Carry on as { $name }
race-page-forget = Forget the races opened here
race-page-forget-question = Forget the race links that were opened on this device? To carry on, you will need your link from the host.

## Joining.

race-page-join-title = Join a race
race-page-join-code = The race’s code
race-page-join-stale = No race has the code in this link. Ask the host for the code, and type it here.
race-page-join-next = Next
race-page-join-name = Your name, or your team’s
race-page-join-name-hint = Everyone who watches the race will see it.
race-page-join = Join

## The entrant's phone.

race-page-stage =
    { $stage ->
        [waiting] You are in!
        [task] Your task on { $cell }
        [finished] You finished { place-ordinal }!
        [over] You came { place-ordinal }
       *[roll] Your roll
    }
race-page-place = { place-ordinal } of { $entrants }
race-page-waiting =
    { $entrants ->
        [one] You are the first here. Roll will appear when the race starts.
       *[other] { $entrants } have joined. Roll will appear when the race starts.
    }
race-page-over-why = The race ended with you on { $cell }. Those who finished come first; the rest go by their cell, and then by who got there first.
race-page-answer = Your answer
race-page-proof =
    { $gate ->
        [approval] What you did
       *[other] A note for the host (optional)
    }
race-page-proof-link = A link (optional)
race-page-proof-link-advice = Paste the whole link, which begins with https://.
race-page-send =
    { $gate ->
        [answer] Check my answer
        [approval] Send for approval
       *[other] I have done it
    }
race-page-pending = It has been sent. You can roll again once it is approved.
# The moderator's note follows.
race-page-rejected = It was not approved. Try again.
race-page-wrong =
    { $tries ->
        [one] That is not right. Try again.
       *[other] That is not right either. Try once more.
    }
race-page-revealed = The answer is “{ $answer }”. Give it to go on.
# How the last task was closed. A moderator's note may follow.
race-page-closed =
    { $how ->
        [correct] That is right!
        [approved] Approved!
        [passed] You passed on that task.
        [done] Task done!
       *[other] The host has closed that task for you.
    }
race-page-pass = Pass on this task
race-page-pass-question =
    { $count ->
        [one] Use your last pass?
       *[other] Use one of your { $count } passes?
    }
race-page-share = Your link, for a team or another device
race-page-share-about = Whoever opens it rolls and answers as you.
race-page-own-link = Your link
race-page-replay = Replay and check the dice
race-page-leave = Leave the race
race-page-leave-question = Leave the race? Your name and all that you sent will be erased, for everyone who shares your link.

## The big screen.

# The code follows, in large letters.
race-page-go-to = Go to { $address } and type
race-page-winner = { $name } won!
