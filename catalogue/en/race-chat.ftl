## What a race's channel in Slack or Discord is told. Each message is a line of plain text.

race-chat-started = The race has begun.
race-chat-joined = { $name } joined the race.
race-chat-task = The task for { $name } on cell { $cell }: “{ $text }”
race-chat-tried =
    { $status ->
        [pending] { $name } sent proof for cell { $cell }, which awaits a moderator.
        [approved] The proof from { $name } for cell { $cell } is approved.
        [rejected] The proof from { $name } for cell { $cell } was not approved.
        [passed] { $name } spent a pass on cell { $cell }.
        [closed] The host closed the task for { $name } on cell { $cell }.
       *[other] { $name } did the task on cell { $cell }.
    }
race-chat-finished = { $name } finished in { place-ordinal } place!
# Stands for what happened since the last message, and did not fit in this one.
race-chat-more =
    { $count ->
        [one] … and { $count } other update.
       *[other] … and { NUMBER($count) } other updates.
    }
race-chat-ended = The race is over.
race-chat-standing =
    { $hasFinished ->
        [true] { place-ordinal }: { $name }, finished
       *[false] { place-ordinal }: { $name }, on cell { $cell }
    }
