## What the program must know of this language.

# The language's name in itself.
language-name = English
# The tag by which numbers, dates, lists and plurals are written.
language-locale = en-GB
# ltr or rtl.
language-direction = ltr

## Words that the page, the mail and the pictures share.

game-title = Snakes and Ladders
# A seat that has no name.
seat-number = Player { $number }
place-ordinal =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
