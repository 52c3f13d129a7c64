## Picking a character, sound, and what is told of a game once it is over.

# A button that shows the character, and the title of what it opens.
cheer-pick = Pick a character for { $name }
cheer-pick-close = Close
cheer-sound = Sound
cheer-facts = Highlights
cheer-comeback =
    { $cells ->
        [one] What a comeback! { $name } was { $cells } cell behind.
       *[other] What a comeback! { $name } was { $cells } cells behind.
    }
cheer-climb = Longest climb: { $name }, from { $from } to { $to }.
cheer-slide = Longest slide: { $name }, from { $from } to { $to }.
cheer-snakes =
    { $count ->
        [one] { $name } slid down { $count } snake.
       *[other] { $name } slid down { $count } snakes.
    }
