designer-title = Design a board
designer-fetching = Fetching the board
designer-no-board = There is no board here
designer-no-board-why = The board has been removed from this server, or part of its link is missing. Ask whoever sent the link.

## Buttons and fields that several parts have.

designer-edit = Edit
designer-remove = Remove
designer-cancel = Cancel
designer-done = Done
designer-print = Print
designer-how-many-cells = How many cells
# Stands in an empty field for a number of turns.
designer-none = None

## The items of a list of what a board has: "36 cells, 1 snake and 2 cards".

designer-has-cells = { $count } cells
designer-has-snakes =
    { $count ->
        [one] { $count } snake
       *[other] { $count } snakes
    }
designer-has-ladders =
    { $count ->
        [one] { $count } ladder
       *[other] { $count } ladders
    }
designer-has-specials =
    { $count ->
        [one] { $count } special cell
       *[other] { $count } special cells
    }
designer-has-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
designer-has-labels =
    { $count ->
        [one] { $count } label
       *[other] { $count } labels
    }
designer-has-rules = rules
designer-has-dice = dice
# The whole list, standing alone.
designer-contents = { $contents }

## Drawing on the board.

designer-tap = Tap two cells for a snake or a ladder, or one to edit it.
designer-tap-end = From { $from }. Now tap where it ends.
designer-undo = Undo
designer-heat = Heat map
designer-heat-hint = Redder cells are stood on more often.

## Faults, and the buttons that mend them.

designer-more-faults =
    { $count ->
        [one] And { $count } more fault.
       *[other] And { $count } more faults.
    }
designer-take-back = Take it back
designer-remedy-chains = Allow chains
designer-remedy-one-jump = Take one jump only
designer-remedy-edge = Allow it
designer-remedy-bounce = Bounce back
designer-remedy-last-cell = Finish on the last cell
designer-remedy-start = Start off the board
designer-remedy-dice = Use ordinary dice
designer-remedy-trim = Remove all that is off the board
designer-remedy-remove = Remove it

## Snakes and ladders by keyboard.

designer-jumps = Snakes and ladders ({ $count })
designer-jump-from = From cell
designer-jump-to = To cell
designer-jump-add = Add
designer-jump = { $from } to { $to }
designer-jump-remove =
    { $kind ->
        [snake] Remove the snake { $from } to { $to }
       *[ladder] Remove the ladder { $from } to { $to }
    }

## One cell.

designer-cells = Labels, special cells and poison ({ $count })
designer-cell-number = Cell number
designer-cell-edit = Edit the cell
# These two are items of a list of what a cell has. $wait is such as "miss 2 turns".
designer-note-label = “{ $text }”
designer-note-poison = poison: { $wait }
designer-cell = Cell { $cell }
designer-cell-label = Label: a word, a sum or a task
designer-cell-answers = Right answers
designer-cell-choices = Choices
designer-cell-answers-hint = These two are for a quiz. Put one on each line.
designer-too-long = That is { $length } characters, and { $most } is the most.
designer-too-many-lines = Give { $max } at most.
designer-too-few-lines = Give at least { $min }, or none.
designer-cell-effect = What happens here
designer-effect =
    { $kind ->
        [ladder] A ladder
        [snake] A snake
        [forward] Go forward
        [back] Go back
        [wait] Miss turns
        [card] Draw a card
       *[nothing] Nothing
    }
designer-up-to = Up to cell
designer-down-to = Down to cell
designer-how-many-turns = How many turns
designer-poison = Poison: turns to miss

## Labels as the tasks of a race. $cells is a list of numbers, which may end in designer-more-cells.

designer-tasks = Tasks ({ $count })
designer-tasks-add-jumps = Add snakes and ladders
designer-tasks-repeat =
    { $count ->
        [one] Repeat a task on the empty cell
       *[other] Repeat the tasks on the { $count } empty cells
    }
designer-tasks-full = Wherever a piece can rest, it finds a task.
designer-tasks-stranded =
    { $count ->
        [one] No piece can rest on cell { $cells }, so a race would never ask its task.
       *[other] No piece can rest on cells { $cells }, so a race would never ask their tasks.
    }
designer-tasks-move = Move the tasks on
designer-tasks-cut =
    { $count ->
        [one] The label of cell { $cells } is cut short with “…” on the picture. Players read it whole, and Print lists it.
       *[other] The labels of cells { $cells } are cut short with “…” on the picture. Players read them whole, and Print lists them.
    }
designer-more-cells = { $count } more

## Cards.

designer-cards = Cards ({ $count })
designer-cards-unused = No cell draws a card yet. Tap a cell, press Edit and choose “Draw a card”.
designer-cards-full = A deck holds up to { $most } cards.
designer-card = Card { $number }
designer-card-add = Add a card
designer-card-edit = Edit card { $number }
designer-card-remove = Remove card { $number }
designer-card-text = What it says
designer-card-piece = The piece
designer-card-stays = Stays where it is
designer-card-forward = Goes forward
designer-card-back = Goes back
designer-card-turns = Turns to miss

## Generating.

designer-generator = Make one for me
designer-generate = Generate
designer-generate-kind = Kind of board
designer-difficulty =
    { $kind ->
        [easy] Easy
        [hard] Hard
        [length] Of a set length
       *[medium] Medium
    }
designer-generate-turns = Turns on average
designer-generate-keep = Keep my snakes and ladders
designer-generate-keep-hint = Labels, special cells, cards and settings always stay.
designer-generated = The board now has { $contents }.
designer-generated-nothing = The board now has no jumps.
designer-generated-undo = Undo brings back the { $contents } that it had.

## Reading a file.

designer-import = Bring in questions or a board
designer-import-file = Choose a file, such as a sheet with the columns Question and Answer
designer-import-paste = Or paste a list, or cells from a spreadsheet
# An example of a list. The words must be ones that the importer reads.
designer-import-example =
    Question,Answer
    What is 2 x 7?,14
designer-import-read = Read it
designer-imported = The board was read: { $contents }.
designer-imported-undo = Undo brings back the { $contents } that it replaced.
designer-import-more = And { $count } more.
# $remedy is a button's words, such as "Allow chains".
designer-import-allow = { $remedy }, and read it again
designer-import-size = How many cells in all?
designer-import-again = Read it again
designer-import-ask = Replace what you have?
designer-import-loses = The board would have { $contents }, and would lose { $lost }.
designer-import-replace = Replace
designer-import-charset = Which of these is spelled right?
designer-charset-windows-1252 = Western European
designer-charset-windows-1250 = Central European
designer-charset-windows-1251 = Cyrillic
designer-charset-windows-1256 = Arabic
designer-charset-gbk = Simplified Chinese
designer-charset-big5 = Traditional Chinese
designer-charset-shift-jis = Japanese
designer-charset-euc-kr = Korean
designer-charset-windows-1253 = Greek
designer-charset-windows-1254 = Turkish
designer-charset-windows-1255 = Hebrew
designer-charset-windows-1257 = Baltic
designer-charset-windows-1258 = Vietnamese
designer-charset-windows-874 = Thai
designer-charset-macintosh = Western, from a Mac
designer-charset-utf-16le = Unicode, low byte first
designer-charset-utf-16be = Unicode, high byte first

## Settings.

designer-settings = Size and settings
designer-size = Size
designer-shape = Shape
designer-shape-offer = Another number of cells, or another shape
designer-shape-change = In rows of { $columns }. Change the shape
designer-shape-cells = Cells in all
designer-shape-columns = Cells in a row
designer-chains = Chains: one ends where another starts
designer-chains-choice =
    { $chains ->
        [follow] Follow it to the end
        [once] Take the first once
       *[reject] Not allowed
    }
designer-edges = Edges
designer-edges-choice =
    { $edges ->
        [open] Open: a ladder may start on cell 1
        [strict] Keep the first and last cells clear
       *[no-start] Nothing may start on cell 1
    }
designer-clear = Clear the board
designer-rules = Rules and dice
designer-faces = Sides of a die
designer-special-dice = This board came with special dice. Make them ordinary

## How long a game takes. $figure is a number in large type, or a question mark.

designer-report = How long a game takes
designer-report-faulty = That can be worked out once the board has no fault.
designer-report-endless = A game can take too many turns to count.
designer-report-capture = These figures are for a piece alone. Being sent back by others makes a game longer.
designer-report-scripted = This board’s dice follow a script. The figures are for dice thrown at random.
designer-figure-mean = { $figure } turns on average
designer-figure-fewest =
    { $count ->
        [one] { $figure } throw at best
       *[other] { $figure } throws at best
    }
designer-figure-most =
    { $count ->
        [one] { $figure } turn ends 9 games in 10
       *[other] { $figure } turns end 9 games in 10
    }
designer-chart = The chance that one player finishes on each turn.
designer-chart-median = { designer-chart } Half have finished by turn { $turn }.
designer-chart-axis = turns for one player to finish

## Saving.

designer-finish = When it is ready
designer-name = The board’s name
designer-play-it = Play it
designer-race = Run a race
designer-race-named = Run a race on { $name }
designer-sheet = Download as CSV
designer-save = Save
designer-faulty = A board with a fault cannot be saved, played or printed. This device keeps it meanwhile.
designer-saved = Saved. It is under “{ designer-boards }”.
designer-saved-beside = Saved. It is under “{ designer-boards }”, and so is the board that it was made from.
designer-delete-earlier = Delete the earlier one
designer-sign-up = Go on to save or play it

## The player's boards. A message that ends in "-named" is its button's label for a screen reader.

designer-boards = My boards
designer-boards-counted = { designer-boards } ({ $count })
designer-boards-empty = The boards that you save will be here.
designer-new = Start a new board
designer-unnamed = Unnamed board
designer-unsaved = not saved
designer-copy-name = Copy of { $name }
designer-copy-unnamed = Copy of a board
designer-play = Play
designer-play-named = Play { $name }
designer-open = Open
designer-open-named = Open { $name }
designer-open-draft-named = Open the draft { $name }
designer-copy = Copy
designer-copy-named = Copy { $name }
designer-print-named = Print { $name }
designer-delete = Delete
designer-delete-named = Delete { $name }
designer-delete-question = Delete “{ $name }”? No new game can use it. Games that are on it already will go on.
designer-discard = Discard
designer-discard-named = Discard the draft { $name }
designer-discard-question = Discard “{ $name }”? It has not been saved, and cannot be brought back.

## On paper.

designer-print-faulty = This board has a fault. Mend it, then print it.
designer-print-labels = Labels in full
designer-print-choices = ({ EITHER($choices) })
designer-print-cards = Cards to cut out
designer-print-cards-how = On a card cell, draw one, do what it says, and shuffle it back in.
