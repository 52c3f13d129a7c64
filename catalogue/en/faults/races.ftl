no-such-race = There is no such race.
no-such-entrant = There is no such entrant.
no-such-submission = There is no such submission.
race-host-only = Only the host of this race may do that.
moderators-only = Only the host of this race and its moderators may do that.
answers-are-owners = Only a board's owner can run a quiz on it, since a quiz shows its answers.
race-in-rounds = A race has no rounds: everyone plays at their own pace.
race-ends-too-soon = The end must be in the future, and after the start.
race-already-started = The race has started, so its start cannot be moved.
race-not-started = The race has not started yet.
race-over = The race is over.
no-task-on-cell = Cell { $cell } has no task to correct.

## Joining

no-such-join-code = No race has this code. Check it, and try again.
wrong-join-code = That is not the code of this race. The host may have replaced it.
join-code-needed = Joining needs the race's code.
too-many-wrong-codes = Too many wrong codes have come from your network. Wait a minute, and try again.
joining-closed = The host has closed this race to new entrants.
race-full = The race is full: it takes { $most } entrants.
entrant-id-taken = Another entrant of this race has this externalId.
only-host-removes = The host entered you in this race, so ask the host to take you out.

## Tasks

task-pending = Your task must be closed before you roll again.
awaiting-review = Your proof is waiting for a moderator.
no-open-task = That task is not open.
task-only-shown = In this race tasks are only shown, so there is nothing to send.
no-passes-left = You have no passes left.
answer-needed = This task needs an answer.
answer-too-soon = Wait { DURATION($seconds) } before the next answer.
already-reviewed = This proof no longer waits for a review.
one-way-to-close = Send only one of these: proof (text and url), answer, pass or close.
expected-https-url = a link of up to { $max } characters that begins with https://
