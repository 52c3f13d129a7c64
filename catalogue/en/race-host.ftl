## Making a race.

race-host-new = Run a race
race-host-purpose = What is it for?
race-host-gate =
    { $gate ->
        [honour] A challenge
        [approval] A team event
        [answer] A quiz
       *[none] Just for fun
    }
race-host-gate-hint =
    { $gate ->
        [honour] Each says when a task is done, and rolls on.
        [approval] You or your moderators approve each task.
        [answer] The right answer earns the next roll.
       *[none] Tasks are shown, and hold nobody back.
    }
race-host-mean =
    { $count ->
        [one] A finish takes about { $count } task.
       *[other] A finish takes about { $count } tasks.
    }
race-host-no-tasks = This board has no tasks.
race-host-add-tasks = Make one from your list of tasks or questions
race-host-no-answers = This board has no answers that you can use, so nothing can be marked. A quiz needs a board of your own, with answers.
race-host-name = The race’s name
race-host-more = Times, passes and rules
race-host-time =
    { $name ->
        [startsAt] Starts by itself at (optional)
       *[endsAt] Ends by itself at (optional)
    }
race-host-passes = Tasks that each may pass on
race-host-exact = The goal needs an exact roll
race-host-exact-hint = A roll that is too high bounces back.
race-host-accents = Accents do not count in answers
race-host-create = Make the race

## Running it.

# The code follows, in large letters.
race-host-code = The code to join is
race-host-screen = Open the big screen
race-host-end =
    { $started ->
        [true] End the race
       *[false] Call it off
    }
race-host-end-question = End the race for everyone? Nobody can roll after that, and the places are final.
race-host-joining = Joining
race-host-join-link = The link to join
race-host-toggle-joining =
    { $open ->
        [true] Close joining
       *[false] Open joining
    }
race-host-replace =
    { $secret ->
        [joinCode] Replace the code
       *[moderatorToken] Replace the moderators’ link
    }
race-host-replace-question =
    { $secret ->
        [joinCode] Replace the code? The old code and its link will stop working. Those who have joined stay in.
       *[moderatorToken] Replace the link? Every moderator will need the new one.
    }
race-host-moderators = Moderators
race-host-moderators-about = Whoever has this link sees what entrants send, and can approve or reject it.
race-host-moderator-link = The moderators’ link
race-host-name-and-times = Name and times
race-host-correct = Correct a task
race-host-correct-about = This changes the task in this race only, and not on your board.
race-host-which-task = The task to correct
race-host-task-field =
    { $name ->
        [answers] Right answers, with | between them
        [choices] Choices, with | between them
       *[text] What it says
    }
race-host-chat-about = Have this race told in a channel as it goes.
race-host-chat-tells = It tells one race.
race-host-chat-remove-question = Stop telling the race in this channel?
race-host-save = Save
race-host-saved = Saved.

## The entrants.

race-host-add-title = Add an entrant or a team
race-host-add = Add
race-host-email = E-mail (optional)
race-host-added =
    { $byMail ->
        [true] { $name } is in, and will play by mail.
       *[false] { $name } is in. Hand them this link.
    }
race-host-search = Find by name
# Beside an entrant: how many wrong answers they have given to their open task.
race-host-stuck = { $count } wrong
race-host-open-task = Cell { $cell }: { $text }
race-host-close = Close this task
race-host-close-question = Let { $name } roll on without doing this task?
race-host-tasks-done =
    { $count ->
        [one] { $count } task done.
       *[other] { $count } tasks done.
    }
# What came of one try at a task.
race-host-try =
    { $status ->
        [pending] Waiting
        [approved] Approved
        [rejected] Rejected
        [done] Done
        [correct] Right
        [wrong] Wrong
        [passed] Passed
        [closed] Closed by you
       *[unreviewed] Never reviewed
    }
race-host-try-note = Note: { $note }
race-host-show-link = Show their link
race-host-link-of = The link for { $name }
race-host-new-name = Their name
race-host-rename = Rename
race-host-remove-question = Remove { $name }? Their link will stop working, and their name and all that they sent will be erased.

## The queue, for the host and moderators.

race-host-queue =
    { $count ->
        [0] Nothing to review
       *[other] { $count } to review
    }
race-host-queue-about = What entrants send appears here by itself.
race-host-sent = { $name }, on { $cell }
race-host-note = A note for them (optional)
race-host-approve = Approve
race-host-reject = Reject
race-host-reviewed =
    { $approved ->
        [true] You approved what { $name } sent.
       *[false] You rejected what { $name } sent.
    }
race-host-reviewed-already = What { $name } sent had already been settled, so this changed nothing.

## Afterwards.

race-host-results-so-far = Results so far
race-host-missed = Tasks missed most
race-host-missed-none = No task was missed.
race-host-misses =
    { $tries ->
        [one] Cell { $cell }: missed in its only try
       *[other] Cell { $cell }: missed in { $misses } of { $tries } tries
    }
race-host-csv = Download every try (CSV)
race-host-picture = Download the picture
