not-at-table = Messages are for the host of this game and for its accepted seats.
too-many-messages = A seat may post { $limit } messages a day.
no-such-message = There is no such message.
message-not-yours = Only its author or the host may delete a message.
