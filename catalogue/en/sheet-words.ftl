## What a teacher heads a spreadsheet's columns with. These are never shown, so list what people type, with commas between.
## Case and accents do not matter. An entry counts only as a whole heading, in a sheet of any language.
## English has one of each, since the importer knows its other spellings by itself.

sheet-words-cell = Cell
sheet-words-question = Question
sheet-words-answer = Answer
sheet-words-choices = Choice
sheet-words-goes-to = Goes to
sheet-words-from = From
sheet-words-to = To
sheet-words-type = Type
sheet-words-snake = Snake
sheet-words-ladder = Ladder
sheet-words-notes = Notes
