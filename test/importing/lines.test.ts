import { expectRefusal, read } from './reading.js';

describe('tables', () => {
  test.each([
    ['a header', 'from,to\n4,14\n17,7\n'],
    ['no header', '4,14\n17,7'],
    ['columns in any order', 'End;Type;Start\n14;Ladder;4\n7;S;17\n'],
    ['a type with no header', '4\tladder\t14\n17\tsnake\t7\n'],
    ['a type under any name', 'what,top,bottom\nladder,14,4\nchute,17,7\n'],
    ['a title and empty rows', 'sep=,\nClass board,,\n,,\n,From cell,To cell\n,4,14\n,,\n,17,7\n,,\n'],
    ['points and decimal commas', 'from;to\n4.0;14,0\n1.7E+01;７\n'],
    ['decimal commas with no header', '4,0;14,0\n17,00;7,00\n'],
    ['quotes, an index and notes', ',"from", "to",notes\n0,"4", "14","long, and\n""steep"""\n1,17,7,\n'],
    ['lists side by side', 'Snake head,Snake tail,,Ladder bottom,Ladder top\n17,7,,,\n,,,4,14\n'],
    ['lists named in the row above', 'Snakes,,Ladders,\nTop,Bottom,Top,Bottom\n17,7,14,4\n'],
    ['one list below the other', 'Ladders\nbottom,top\n4,14\n\nSnakes\ntop,bottom\n17,7\n'],
    ['a cell and its destination', 'destination,square\n14,4\n7,17\n'],
    ['colours and comments', 'colour,from,to\n#ff0000,4,14\n# the snake\n#00ff00,17,7\n'],
    ['an empty first column', ';ladder;4;14\n;big snake;17;7\n'],
    ['Markdown', '| To | From |\n|---|---:|\n| 14 | 4 |\n| 7 | 17 |\n'],
    ['spaces', '# to from\n14  4\n# the snake\n7   17\n'],
  ])('reads %s', (_, file) => {
    expect(read(file)).toMatchObject({ jumps: '4>14 17>7', size: 100, warnings: [] });
  });

  test.each([
    ['a mine', 'type,from,to\nsnake,17,7\nmine,30,\n', 'Line 3: "mine, 30" was not read.'],
    ['a column', 'from,to,points\n17,7,3\n', 'Line 2: "points" was not read.'],
    ['a column of mines', 'from,to,mine start\n17,7,3\n', 'Line 2: "mine start" was not read.'],
    [
      'a row commented out',
      'type,from,to\nsnake,17,7\n#ladder,4,14\n',
      'Line 3: "#ladder, 4, 14" was not read.',
    ],
    ['a total', 'id,from,to\n1,17,7\nTotal,17,7\n', 'Line 3: "Total, 17, 7" was not read.'],
    ['a title with numbers', 'Year 3, week 12\nfrom,to\n17,7\n', 'Line 1: "Year 3, week 12" was not read.'],
  ])('warns of %s', (_, file, warning) => {
    expect(read(file)).toMatchObject({ jumps: '17>7', warnings: [warning] });
  });

  test.each([
    ['an empty cell', 'from,to,note\n4,14,"a\nb"\n\n17,,\n', 5, 'lacks one of its two cells'],
    ["a spreadsheet's error", 'from,to\n#REF!,14\n17,7', 2, '"#REF!" is not the number'],
    ['an empty cell with no header', ',100\n17,7\n', 1, 'lacks one of its two cells'],
    ['a word in a cell with no header', 'ladder|about 7|62\n', 1, 'is not a jump'],
    ['the same between tabs', 'ladder\tabout 7\t62\n', 1, 'is not a jump'],
    ['a cell turned into a date', 'from,to\n4,14\n17-Jul,7', 3, '"17-Jul"'],
    ['one or a thousand', 'from;to\n900;1.000', 2, '"1.000"'],
    ['an unknown type', 'type,from,to\nrocket,4,14', 2, '"rocket" is neither'],
    ['an unknown header', 'cell,steps\n4,10\n', 1, 'header "cell,steps" is not understood'],
    ['more numbers than names', 'from,to\n1,4,14\n', 2, 'no name in the header'],
    ['three numbers and no header', '1,4,14\n2,17,7\n', 1, 'header with "from" and "to"'],
    ['a header sorted into the rows', '14,4\nto,from\n7,17\n', 1, 'above the header'],
    ['an open quote', 'from,to\n4,14\n"17,7\n30,2\n', 3, 'quotation'],
    ['quotes that swallow a row', 'from,to,note\n4,14,"a\n17,7,b"\n', 2, 'runs on over other rows'],
    ['a header alone', 'from,to\n', null, 'No snakes or ladders'],
  ])('refuses %s', (_, file, line, cause) => expectRefusal(file, line, cause));
});

describe('plain lines', () => {
  test.each([
    ['spaces', '4 14\n17   7\n'],
    ['colons and comments', '# ours\n4:14 # up we go\n17: 7 // 30 2\n'],
    ['arrows under a title', 'Jungle\n4 -> 14\n17→7\n'],
    ['headings', 'Ladders:\n- 4-14\n\n[snakes]\n1. 17 = 7\n'],
    ['headings with remarks', 'Ladders (bottom to top)\n4 14\nSnakes (head to tail)\n17 7\n'],
    ['sentences', 'Ladder from 4 to 14.\nSnake: 17 down to 7\n'],
    ['several on a line', 'Jumps: 4-14, 17-7\n'],
    ['counts with names', 'SNAKES=1\n17:7\nLadders (1):\n4:14\n'],
    ['counted lists and players', '1\n17 7\n1\n4 14\n2\nAda\nBen\n'],
    ['one case of counted lists', '1\n1\n4 14\n1\n17 7\n'],
    ['an empty counted list', '0\n2\n4 14\n17 7\n'],
  ])('reads %s', (_, file) => {
    expect(read(file)).toMatchObject({ jumps: '4>14 17>7', size: 100, warnings: [] });
  });

  test('leaves out a section of something else, and says so', () => {
    expect(read('dice=2\nCrocodiles\n30 25\nSnakes\n17 7\nMines: 3, 9\n')).toMatchObject({
      jumps: '17>7',
      warnings: ['dice=2', 'Crocodiles', '30 25', 'Mines: 3, 9'].map((part) => expect.stringContaining(part)),
    });
  });

  test('keeps the kind that a heading gives, for the engine to hold the jump to', () => {
    expect(read('Snakes\n7 17\n').input.jumps).toEqual([{ from: 7, to: 17, kind: 'snake' }]);
  });

  test.each([
    ['a slip in the first line', '4 l4\n17 7\n', 1, '"4 l4" is not a jump'],
    ['a slip in the last line', '4 14\nsnake 17\n', 2, '"snake 17" is not a jump'],
    ['a slip where players could be', '1\n17 7\n1\n4 l4\n', 3, 'but there are 0'],
    ['a lost cell that looks like a count', '4 14\n1\n17 7\n', 2, 'lacks one of its two cells'],
    ['a numbered jump', '17 7\nLadder #1: 4 -> 14\n', 2, 'is not a jump'],
    ['a remark that turns the ends round', '# format: to, from\n14 4\n', 1, 'puts the end before the start'],
    ['a minus', '17 -10\n4 14\n', 1, 'is not a jump'],
    ['an arrow that points back', '14 <- 4\n', 1, 'is not a jump'],
    ['ends named in another order', 'ladder to 14 from 4\n', 1, 'is not a jump'],
    ['an unknown heading', '4 14\nRockets\n17 70\n', 2, '"Rockets" is not a jump'],
    ['a wrong count', '2\n17 7\n1\n4 14\n', 1, 'but there are 1'],
    ['snakes given tail first', '1\n7 17\n1\n4 14\n', 4, 'one must lead down'],
    ['two counts on a line', '2 1\n17 7\n30 2\n4 14\n', 1, 'could count the lines below'],
    ['a size and a count on a line', '30 2\n17 7\n4 14\n', 1, 'could count the lines below'],
    ['lines that curl -d has joined', '4,1417,7', 1, '--data-binary'],
  ])('refuses %s', (_, file, line, cause) => expectRefusal(file, line, cause));
});
