## The board and the dice, on the page.

table-zoomed = Part of the board. Scroll to see the rest.
table-zoom-in = Zoom in
table-zoom-out = Zoom out
# Before the pieces that share a cell.
table-crowd =
    { $cell ->
        [0] Start
       *[other] On { $cell }
    }
table-last-throw = Last throw: { $faces }
table-no-throw = Nothing thrown yet
table-picture = Download the picture
