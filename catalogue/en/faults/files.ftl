## Why a file cannot be read as a board. $text is a piece of the file. A translation names
## the headings as its sheet-words.ftl does. Other words of a file, such as "head" and "size", are read in English only.

at-line = Line { $line }: { $fault }
add-to-url = Add ?{ $setting }={ $value } to the URL.
lines-joined = The file came as one line: curl -d drops line ends, and --data-binary keeps them.
file-is-code = This is code, which is not run. { send-data-only }
file-is-code-because = This is code, which is not run. { $fault } { send-data-only }
send-data-only = Send only the data, such as snakes = {"{"}16: 6{"}"} and ladders = {"{"}4: 14{"}"}, or lines such as "4 -> 14".
    .page = Keep only the data, such as snakes = {"{"}16: 6{"}"} and ladders = {"{"}4: 14{"}"}, or lines such as "4 -> 14".
file-too-large =
    { $of ->
        [lines] There are more than { $most } lines, too many for a board.
        [line-length] There are more than { $most } characters in a line, too many for a board.
        [separators] There are more than { $most } separators, too many for a board.
        [columns] There are more than { $most } columns, too many for a board.
        [key-length] There are more than { $most } characters in a key, too many for a board.
        [workbook] The workbook unzips to more than { $most } bytes, too many for a board.
        [yaml-length] There are more than { $most } characters of YAML, too many for a board.
        [yaml-aliases] There are more than { $most } characters of YAML with its aliases, too many for a board.
        [yaml-tokens] There are more than { $most } tokens of YAML, too many for a board.
       *[values] There are more than { $most } values, too many for a board.
    }
file-is-archive = This is an archive, or a workbook that is damaged, locked or not .xlsx. In the spreadsheet, save it as .xlsx or CSV.
formula-lacks-result = The formula in { $address } has no saved result. Open the workbook in a spreadsheet, and save it again.
file-is-picture = This is a picture or a PDF. Write its jumps as lines such as "4 -> 14".
file-is-rich-text = This is rich text. Save it as plain text and send that.
    .page = This is rich text. Save it as plain text and choose that.
file-is-not-text = This is not plain text: it has the control character U+{ $code }.
file-is-empty = The file is empty. Send it as the body of the request.
    .page = The file is empty.
file-is-markup = XML and HTML are not read. Save the board as CSV, JSON or YAML.
file-lacks-mark = This may be UTF-16 with no byte-order mark. If so, add ?charset=utf-16le or ?charset=utf-16be.
    .page = The file does not say how its letters are stored.
charset-needed = "{ $text }" has bytes that are not valid text. Save the file as .xlsx or "CSV UTF-8", or name its encoding, as in ?charset=windows-1252.
    .page = The file does not say how its letters are stored.
expected-charset = the name of an encoding, such as windows-1252 or gbk
form-has-more = A form must hold one file and nothing else. Options go in the query: ?size=.
jumps-miscounted = The number { $count } seems to count the jumps below it, but there are { $found }. Mend the count, or the jump that has lost a cell; a size is written as size=100.
third-counted-list = A third counted list begins here. Send one board.
    .page = A third counted list begins here. Keep one board.
lists-go-one-way = Of two counted lists, one must lead down and the other up. Write each jump as from, then to.
jump-or-counts = "{ $a } { $b }" could be a jump, or could count the lines below. Write "{ $a } -> { $b }" for a jump, or else put each number on a line before what it counts.
ends-turned-round = "{ $text }" puts the end before the start. Make it a header: "to,from".
header-unknown = The header "{ $text }" is not understood. Name two columns "from" and "to", or "question" and "answer".
line-is-no-jump = "{ $text }" is not a jump. Write two cells, such as "4 -> 14", or put a header with "from" and "to" above the columns. For tasks, put the header "Task" or "Question,Answer" above them.
matrix-is-ragged = This row of the matrix has { $cells } cells, but the first has { $width }.
type-unknown = The type "{ $text }" is neither "snake" nor "ladder".
jump-needs-ends = A jump needs "from" and "to", "head" and "tail", or "top" and "bottom".
jump-needs-type = Top { $top } and bottom { $bottom } could be a snake or a ladder. Give its type.
not-a-number-of-turns = "{ $text }" is not a number of turns to skip.
not-a-cell = "{ $text }" is not the number of a cell. Write a whole number, such as 14.
jump-lacks-cell = A jump lacks one of its two cells.
# $wanted is one of the five below.
file-ends-early = The file ends where { $wanted } should follow.
text-unexpected = "{ $text }" stands where { $wanted } should.
wanted-line-end = the end of the line
wanted-value = a value
wanted-comma = "," or "{ $closer }"
wanted-colon = ":"
wanted-bracket = a closing bracket
never-closed = A quotation or a comment is never closed, or a "/" is astray.
call-not-run = Write out what "{ $text }" gives.
key-without-value = A key has no value, or a value no key.
escape-invalid = "{ $text }" has an escape that is not valid.
column-unnamed = "{ $text }" stands in a column that has no name in the header. Name the column, or put quotes around a text that has a comma.
tasks-side-by-side = Two lists of tasks stand side by side. Put one below the other.
too-many-answers = A task may have { $most } answers at most.
choices-miscounted = A task has { $min } to { $max } choices, with "|" between them, but this has { $count }.
answer-too-long = "{ $text }" is too long. An answer or a choice may have { $most } characters.
jump-above-header = "{ $text }" looks like a jump, but stands above the header.
quotation-runs-on = A quotation that begins here runs on over other rows. Close or remove it.
quotation-not-closed = A quotation in this row is not closed where its cell ends.
header-quotes-wrong = The quotes in the header do not match its columns.
field-given-twice = The { $field } are given twice. Keep one.
second-board = A second board seems to begin here. Send one, with its jumps side by side.
    .page = A second board seems to begin here. Keep one, with its jumps side by side.
cell-leads-to-list = Cell { $cell } must lead to one cell, not to a list.
value-is-no-jump = "{ $text }" is not a jump. Write two cells, such as [16, 6].
list-is-no-jump = A list of { $length } values is not a jump. A jump is a pair such as [16, 6], and a matrix is rows with -1 in each empty cell.
needs-one-value = "{ $text }" must be one value.
jump-has-key-twice = A jump has "{ $text }" twice over.
jump-in-wrong-list =
    { $kind ->
        [snake] A snake is listed among the ladders.
       *[ladder] A ladder is listed among the snakes.
    }
file-text-unstorable = A text has a NUL or half a character, which cannot be stored.
file-too-deep = The data is nested more than { $most } deep.
key-given-twice = "{ $text }" was already given on line { $earlier }. Keep one.
yaml-invalid = This is not valid YAML: { $message }.
second-yaml-document = A second YAML document begins. Send one board.
    .page = A second YAML document begins. Keep one board.
yaml-alias-unknown = An alias names no anchor before it.
yaml-key-invalid = A key must be a word or a number.
yaml-merge-invalid = Only a map can be merged with <<.
too-many-jumps = There are more jumps than the largest board has cells ({ $most }).
measure-invalid =
    { $measure ->
        [rows] The rows must be a whole number above 0, not "{ $text }".
        [columns] The columns must be a whole number above 0, not "{ $text }".
       *[size] The size must be a whole number above 0, not "{ $text }".
    }
measure-differs =
    { $measure ->
        [rows] Line { $line } gave the rows as { $earlier }, not { $value }.
        [columns] Line { $line } gave the columns as { $earlier }, not { $value }.
       *[size] Line { $line } gave the size as { $earlier }, not { $value }.
    }
no-jumps-found = No snakes or ladders were found, and no tasks. Write a line such as "4 -> 14" for each jump, or put the header "Task" or "Question,Answer" above the tasks.
and-also = { $fault } { $next }
size-too-small = The size is { $size }, but cell { $cell } is in use. Give the number of cells with ?size=.
    .page = The size is { $size }, but cell { $cell } is in use.
size-against-grid = The size is { $size }, but the rows and columns make { $cells } cells. Say which with ?size=.
    .page = The size is { $size }, but the rows and columns make { $cells } cells.
rows-without-columns = The file gives rows but no columns. Give the number of cells with ?size=.
    .page = The file gives rows but no columns.
size-missing = Cell { $cell } is past the board's { $size } cells, and the file gives no size. Give it with ?size=.
    .page = Cell { $cell } is past the board's { $size } cells, and the file gives no size.

## What was left out of a file, or decided for its sender. Most follow "Line 4: ".

edges-opened = a jump starts on cell 1, so edges was set to "open".
    .page = a jump starts on cell 1, so that is now allowed on this board.
size-taken-as-side = The size { $size } was taken as the length of a side, since cell { $cell } is in use: the board has { $cells } cells.
size-overridden = the size { $stated } was overridden by ?size={ $size }.
    .page = the size { $stated } gave way to your { $size }.
size-assumed = there are columns but no size, so { $size } was used.
size-grown = The board has { $size } cells, to hold { $count } tasks.
sheet-unread = The sheet "{ $text }" was not read.
pairs-read-as-tasks = the list was read as sums. If these are jumps, write them as "4 -> 14".
label-has-error = "{ $text }" looks like a spreadsheet's error.
answer-not-offered = no choice for "{ $text }" is its answer.
part-unread = "{ $text }" was not read.
more-parts-unread = { $count } more parts of the file were not read.
label-too-long = the label "{ $text }" was left out: it has { $length } characters, and { $most } is the most.
label-has-no-cell = the label "{ $text }" was left out: the board has no cell { $cell }.
label-is-second = the label "{ $text }" was left out: cell { $cell } has one already.
count-disagrees =
    { $of ->
        [snake]
            { $count ->
                [one] the file counts 1 snake, but lists { $found }.
               *[other] the file counts { NUMBER($count) } snakes, but lists { $found }.
            }
        [ladder]
            { $count ->
                [one] the file counts 1 ladder, but lists { $found }.
               *[other] the file counts { NUMBER($count) } ladders, but lists { $found }.
            }
       *[jump]
            { $count ->
                [one] the file counts 1 jump, but lists { $found }.
               *[other] the file counts { NUMBER($count) } jumps, but lists { $found }.
            }
    }
sides-read-as-jump =
    { $kind ->
        [snake] "{ $text }" was read as a snake. If it means { $rows } rows of { $columns } cells, write "{ $rows } x { $columns }".
       *[ladder] "{ $text }" was read as a ladder. If it means { $rows } rows of { $columns } cells, write "{ $rows } x { $columns }".
    }
taken-as-sides = "{ $text }" was taken as the board's sides: { $rows } rows of { $columns } cells.
jump-taken-as-sides = { taken-as-sides } For a jump, write "{ $rows } -> { $columns }".
odd-line-read =
    { $kind ->
        [snake] "{ $text }" was read as a snake, though it is written unlike the other lines. Remove it if it is no jump.
       *[ladder] "{ $text }" was read as a ladder, though it is written unlike the other lines. Remove it if it is no jump.
    }
