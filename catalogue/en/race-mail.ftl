## Mail to an entrant of a race. A tag stands in brackets before the subject.
## No sentence may begin with a word that a reply acts on, such as "done": a robot may send our mail back.

race-mail-name = Race: “{ $name }”
race-mail-board-alt = The board, with your piece on it.
race-mail-button = Open the race

race-mail-entered-tag = Entered
race-mail-entered-heading = { $host } has entered you in a race
race-mail-entered = Hello { $name }. “{ $race }” is a race of { game-title }, in which everyone rolls at their own pace. You need no account or password.
race-mail-gate =
    { $gate ->
        [honour] Some cells have a task. Say when you have done it, and you can roll on.
        [approval] Some cells have a task. Send your proof, and you can roll on once a moderator approves it.
        [answer] Some cells have a question. Answer it, and you can roll on.
       *[none] If a cell has a task, it is shown to you, but does not hold you back.
    }
race-mail-entered-stop = If you would rather not take part, the last link in this mail stops all mail about it.
race-mail-started-tag = Started
race-mail-started-heading = The race has begun

## How things stand for the reader.

race-mail-tag =
    { $step ->
        [waiting] Not yet
        [task] Your task
        [pending] Proof sent
        [finished] Finished
        [over] Result
       *[roll] Your turn
    }
race-mail-heading =
    { $step ->
        [waiting] The race has not begun
        [task] You have a task, { $name }
        [pending] Your proof awaits approval
        [finished] You have finished, { $name }!
        [over] The race is over
       *[roll] It is your turn, { $name }
    }
race-mail-starts = You will get a mail when the host starts the race.
race-mail-starts-at = The race starts on { mail-time }. You will get a mail then.
race-mail-ends-at = The race ends on { mail-time }.
race-mail-task = Your task on cell { $cell }: “{ $text }”
race-mail-choice = • { $text }
race-mail-shown-answer = The right answer is “{ $answer }”. Send it to go on.
race-mail-send-again = Your last proof was not approved. Please send it again.
race-mail-note = The moderator wrote: “{ $note }”
race-mail-pending = You will get a mail when a moderator has looked at your proof. Until then you cannot roll.
race-mail-passes =
    { $passes ->
        [one] You have one pass, with which you can skip a task on the race’s page.
       *[other] You have { $passes } passes, with which you can skip tasks on the race’s page.
    }
race-mail-place =
    { $cell ->
        [0] You are at the start, in { place-ordinal } place of { $entrants }.
       *[other] You are on cell { $cell }, in { place-ordinal } place of { $entrants }.
    }
race-mail-finished = You finished in { place-ordinal } place of { $entrants }.
race-mail-over = The race has ended, and the places are final.

## What became of what the reader sent.

race-mail-approved-tag = Approved
race-mail-rejected-tag = Not approved
race-mail-correct-tag = Right
race-mail-wrong-tag = Try again
race-mail-approved = Your proof for cell { $cell } is approved.
race-mail-closed = The host has closed your task on cell { $cell }.
race-mail-correct = Your answer “{ $answer }” is right.
race-mail-wrong = Your answer “{ $answer }” is not right.
race-mail-proof = Your proof for cell { $cell }, which only the host and the moderators can read: “{ $text }”
race-mail-no-proof = You said that your task on cell { $cell } is done. No words or link came with it, and attachments are not kept.
race-mail-say-done =
    { $isQuestion ->
        [true] It had no answer that we could find. This mail is read by a program, so please begin with “done”, and put your answer after it.
       *[false] Your task is still open. This mail is read by a program, so please begin with “done” once you have done it.
    }
race-mail-too-soon = It came within seconds of a wrong answer, and was not counted. Please send it again.
race-mail-not-kept = Your words were not kept, and nobody has read them.
