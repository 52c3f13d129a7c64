### Heavy work, such as analysing a board or drawing a picture.

too-much-heavy-work = The server has too much heavy work in hand. Try again in a moment.
work-took-too-long = The server could not finish this work in time. Try again in a moment.
work-failed = The server could not finish this work. Try again in a moment.
work-needs-too-much-memory = This needs more than the { $megabytes } MB that one request may use.
