import { expectRefusal, read } from './reading.js';

const JUMPS = '4>14 9>22 17>7 28>12';
const warning = (line, words) => expect.stringMatching(new RegExp(`^Line ${line}: .*${words}`));

describe("a first line of the board's sides", () => {
  test.each([
    ['lines that name their kind', '5 6\n\nL 4 14\nL 9 22\n\nS 17 7\nS 28 12\n'],
    ['headings', '5 6\nLadders\n4 14\n9 22\nSnakes\n17 7\n28 12\n'],
    ['arrows', '5 6\n4 -> 14\n9 -> 22\n17 -> 7\n28 -> 12\n'],
    ['counted lists', '5 6\n2\n17 7\n28 12\n2\n4 14\n9 22\n'],
    ['a sheet with no header', '5,6,\nladder,4,14\nladder,9,22\nsnake,17,7\nsnake,28,12\n'],
  ])('is no ladder above %s', (_, file) => {
    expect(read(file)).toMatchObject({
      jumps: JUMPS,
      input: { size: 30, columns: 6 },
      warnings: [warning(1, '5 rows of 6 cells')],
    });
  });

  test('of a square board is known above any lines', () => {
    expect(read('6 6\n4 14\n17 7\n')).toMatchObject({ jumps: '4>14 17>7', size: 36 });
  });

  test('above lines just like it stays a jump, with a word', () => {
    expect(read('5 6\n4 14\n17 7\n')).toMatchObject({
      jumps: '4>14 5>6 17>7',
      size: 100,
      warnings: [warning(1, 'was read as a ladder.*"5 x 6"')],
    });
  });
});

test.each([
  ['too long for sides', '4 14\nL 9 22\nS 17 7\nS 28 12\n', 1],
  ['too small for the cells in use', '4 5\nL 9 22\nS 17 7\nS 28 12\n', 1],
  ['under a stated size', 'size=50\n5 6\nL 9 22\nS 17 7\nS 28 12\n', 2],
  ['at the end', 'L 4 14\nL 9 22\nS 17 7\n2 6\n', 4],
  ['among arrows', '4 -> 14\n2 6\n9 -> 22\n17 -> 7\n', 2],
  ['under a heading', 'Ladders\n4:14\n9:22\n2 6\nSnakes\n17:7\n', 4],
])('a line unlike the others, %s, is a jump only with a warning', (_, file, line) => {
  const { input, warnings } = read(file);
  expect([input.jumps.length, warnings]).toEqual([4, [warning(line, 'unlike the other lines')]]);
});

describe('a count beside a list', () => {
  const files = (n) => [
    [
      'within it',
      `{"snakes": {"count": ${n}, "positions": [[17, 7], [28, 12]]}, "ladders": [[4, 14], [9, 22]]}`,
    ],
    ['among its cells', `snakes:\n  total: ${n}\n  17: 7\n  28: 12\nladders:\n  4: 14\n  9: 22\n`],
    [
      'next to it',
      `{"number_of_snakes": ${n}, "snakes": {"17": 7, "28": 12}, "ladders": {"4": 14, "9": 22}}`,
    ],
    [
      'named twice over',
      `{"snakes": {"number_of_snakes": ${n}, "snake_positions": {"17": 7, "28": 12}},
        "ladders": {"number_of_ladders": 2, "ladder_positions": {"4": 14, "9": 22}}}`,
    ],
    ['in a program', `NUM_SNAKES = ${n}\nSNAKES = {17: 7, 28: 12}\nLADDERS = {4: 14, 9: 22}\n`],
    ['as its heading', `ladders=2\n4 14\n9 22\nsnakes=${n}\n17 7\n28 12\n`],
    ['before its heading', `2 ladders:\n4 14\n9 22\n${n} snakes:\n17 7\n28 12\n`],
    ['under its heading', `Snakes\ncount: ${n}\n17 7\n28 12\nLadders\n4 14\n9 22\nTotal: 4\n`],
    ['above both kinds', `number_of_snakes=${n}\nnumber_of_ladders=2\n17 7\n4 14\n28 12\n9 22\n`],
    ['above a table', `Number of snakes,${n}\nfrom,to\n4,14\n9,22\n17,7\n28,12\n`],
    ['below a table', `from,to\n4,14\n9,22\n17,7\n28,12\nTotal,4\nSnake count,${n}\n`],
  ];

  test.each(files(2))('%s is passed over when it agrees', (_, file) => {
    expect(read(file)).toMatchObject({ jumps: JUMPS, warnings: [] });
  });

  test.each(files(3))('%s is a warning when it does not', (_, file) => {
    expect(read(file)).toMatchObject({
      jumps: JUMPS,
      warnings: [warning('\\d', 'counts 3 snakes, but lists 2')],
    });
  });

  test('that is right still holds its list to its kind', () => {
    expect(read('snakes=1\n7 17\n').input.jumps).toEqual([{ from: 7, to: 17, kind: 'snake' }]);
  });

  test('with no list is no empty board', () => {
    expectRefusal('{"snakes": {"count": 2}}', null, 'counts 2 snakes, but lists 0');
  });
});

describe('code', () => {
  test.each([
    [
      'an alias',
      'type Links = { [cell: number]: number };\n\nexport const UP: Links = {4: 14};\nconst DOWN: Links = {17: 7};',
    ],
    [
      'a type in place',
      'const snakes: { [cell: number]: number } = {17: 7};\nlet ladders: [number, number][] = [[4, 14]];',
    ],
    [
      'a type over lines',
      'export const jumps: Array<{\n  from: number;\n  to: number;\n}> = [{from: 4, to: 14}, {from: 17, to: 7}];',
    ],
    [
      'interfaces, unions and imports',
      `'use strict';\nimport type {\n  Cell,\n} from './cell';\nexport interface Board {\n  snakes: [number, number][];\n}
       export type Kind =\n  | 'snake'\n  | 'ladder';\nconst snakes = [[17, 7]];\nconst ladders = [[4, 14]];\nexport { snakes, ladders };`,
    ],
    [
      'generics',
      'const snakes: ReadonlyMap<number, number> = new Map<number, number>([[17, 7]]);\nconst ladders = <Links>{4: 14};',
    ],
    [
      'assertions',
      'export default {\n  snakes: [[17, 7] as const] as [number, number][],\n  ladders: {4: 14},\n} satisfies Board;',
    ],
    ['a name declared first', 'let snakes: Links;\nsnakes = {17: 7};\nconst ladders = {4: 14};'],
    ['a docstring', `"""Our board."""\nSNAKES = {17: 7}\nLADDERS = {4: 14}\n`],
    [
      'docstrings that look like data',
      `#!/usr/bin/env python\nr"""\nIt's ours.\nSnakes:\n  30: 2\n"""\nSNAKES = {17: 7}\n'''Up.'''\nLADDERS = {4: 14}\n`,
    ],
    [
      "Python's types",
      `from typing import (\n  Final,\n)\nLinks = dict[int, int]\ntype Cell = int\nPair = namedtuple("Pair", "a b")\n
@dataclass(frozen=True)\nclass Snake(Base):\n    """One snake."""\n    head: int\n    tail: int\n
SNAKES: list[Snake] = [Snake(17, 7)]\nLADDERS: Final[Links] = {4: 14}\n`,
    ],
  ])('with %s gives its data', (_, file) => {
    expect(read(file)).toMatchObject({ jumps: '4>14 17>7', size: 100, warnings: [] });
  });

  test('a name of several words before a colon gives data, not a type', () => {
    expect(read('Board size: 64\nsnakes = {17: 7}\nour ladders: {4: 14}\n')).toMatchObject({
      jumps: '4>14 17>7',
      size: 64,
    });
  });

  test.each([
    ['a constant with a colon for its "="', 'const snakes = {17: 7};\nconst ladders: {4: 14};\n', 2],
    ['PHP', '<?php\n$ladders = [4 => 14];\n$snakes = [17 => 7];\n', 1],
    ['Java', 'public class Board {\n  void fill() {\n    cells[17] = 7;\n  }\n}\n', 3],
    ['C', '#include <stdio.h>\nint main() {\n  board[17] = 7;\n}\n', 3],
    ['Go', 'package main\n\nfunc main() {\n  snakes := map[int]int{17: 7}\n}\n', 4],
    ['a function', 'def board():\n    return {17: 7}\n', 2],
    ['a loop', 'snakes = {n: n - 5 for n in range(10, 90, 10)}\n', 1],
    ['a class', 'class Board {\n  snakes = {17: 7};\n}\n', 1],
    ['no data', 'import random\nprint(random.choice(cells))\n', null],
  ])('in %s is refused as code, with what to send', (_, file, line) => {
    expectRefusal(file, line, 'This is code');
    expectRefusal(file, line, 'Send only the data, such as snakes = {16: 6}');
  });
});

describe('labels', () => {
  const labels = [
    { cell: 4, text: '3 + 4 = (?)' },
    { cell: 17, text: 'up' },
  ];

  test.each([
    ['a label column', 'type,from,to,label\nladder,4,14,3 + 4 = (?)\nsnake,17,7,up\n'],
    ['a text column', 'Text;From;To\n"3 + 4\n= (?)";4;14\nup;17;7\n'],
    ['columns parted by spaces', 'from to label\n4 14 3 + 4 = (?)\n17 7 up\n'],
    [
      'lists side by side',
      'Ladder start,Ladder end,Label,Snake head,Snake tail,Label\n4,14,3 + 4 = (?),17,7,up\n',
    ],
    ['objects', '[{"from": 4, "to": 14, "label": "3 + 4 = (?)"}, {"from": 17, "to": 7, "text": "up"}]'],
    [
      'our own format',
      JSON.stringify({
        jumps: [
          [4, 14],
          [17, 7],
        ],
        labels,
      }),
    ],
  ])('are read from %s', (_, file) => {
    expect(read(file)).toMatchObject({ jumps: '4>14 17>7', input: { labels }, warnings: [] });
  });

  test('a label column that holds only types is the type column', () => {
    const { jumps, input } = read('label,top,bottom\nladder,14,4\nsnake,17,7\n');
    expect([jumps, input.labels]).toEqual(['4>14 17>7', undefined]);
  });

  test('one that only looks empty is none', () => {
    expect(read('from,to,label\n4,14,\u200B\n17,7,cat\n').input.labels).toEqual([{ cell: 17, text: 'cat' }]);
  });

  test('one that is too long is a warning', () => {
    expect(read(`from,to,label\n4,14,${'🐍'.repeat(300)}\n17,7,${'a'.repeat(301)}\n`)).toMatchObject({
      jumps: '4>14 17>7',
      input: { labels: [{ cell: 4, text: '🐍'.repeat(300) }] },
      warnings: [warning(3, 'it has 301 characters, and 300 is the most')],
    });
  });

  test.each([
    [
      'the rest of a label after a bare comma',
      'from,to,label\n4,14,Well, well\n',
      'Line 2: "well" was not read.',
    ],
    ['a second column', 'from,to,label,text\n4,14,cat,dog\n', 'Line 2: "dog" was not read.'],
    ['labels of another program', '{"jumps": [[4, 14]], "labels": ["a"]}', 'Line 1: "labels" was not read.'],
  ])('%s is not lost in silence', (_, file, told) => expect(read(file).warnings).toEqual([told]));
});

describe('defaults', () => {
  const defaults = { defaultSize: 36, defaultChains: 'once', defaultEdges: 'strict', sizeAsSide: false };

  test('count where the file is silent', () => {
    expect(read('Ladder,3,16\nSnake,35,22\n', defaults)).toMatchObject({
      input: { size: 36, chains: 'once', edges: 'strict' },
      warnings: [],
    });
  });

  test('give way to the file', () => {
    expect(read('size=49\nchains=follow\n1 16\n', defaults).input).toMatchObject({
      size: 49,
      chains: 'follow',
      edges: 'open',
    });
  });

  test.each([
    ['Size,30\nSnake,32,10\n', 2, 'The size is 30, but cell 32 is in use'],
    ['Snake,40,10\n', 1, "Cell 40 is past the board's 36 cells"],
  ])('do not settle the size of %j', (file, line, cause) => expectRefusal(file, line, cause, defaults));
});
