import fc from 'fast-check';
import { drawText } from '../../src/drawing/index.js';
import { anyDraft, anyGrid, crowded, STANDARD, VARIED } from './boards.js';

const widest = (text) => Math.max(...text.split('\n').map((line) => line.length));

test('the grid, and the lists under it', () => {
  const pieces = [
    { name: 'Ada', cell: 5 },
    { name: 'Bo', cell: 5, skipTurns: 1 },
    { name: 'Cy', cell: 0 },
    { name: 'Di', cell: 9, status: 'left' },
  ];
  expect(drawText(VARIED, { title: 'Twelve', pieces, currentSeat: 0 })).toBe(`Twelve

+------+------+------+------+
|9     |10    |11    |12    |
|      |      |   v3!|  GOAL|
+------+------+------+------+
|8     |7     |6     |5     |
|    v1|     ?|    z1|  [AB]|
+------+------+------+------+
|1     |2     |3     |4     |
|      |   ^10|      |    +3|
+------+------+------+------+
Start: [C]

Players
  [A] on 5, to play        Ada
  [B] on 5, misses 1 turn  Bo
  [C] at the start         Cy
  [D] left the game        Di

Ladders (^)
  2 -> 10

Snakes (v)
  8 -> 1                              11 -> 3 (! poison: miss 2 turns)

Special cells
  4 [+3] forward 3      6 [z1] miss 1 turn    7 [?] draw a card

Cards (?)
  1. (forward 4) A fair wind
`);
});

test('any grid shows each number once, within 80 columns', () => {
  fc.assert(
    fc.property(anyGrid, (grid) => {
      const text = drawText(grid);
      const numbers = text
        .match(/(?<=\|)\d+/g)
        .map(Number)
        .sort((a, b) => a - b);
      expect(numbers).toEqual(Array.from({ length: grid.size }, (_, index) => index + 1));
      expect(widest(text)).toBeLessThanOrEqual(80);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('a board too wide for a terminal is folded, and says so', () => {
  const text = drawText(crowded(1024));
  expect(text).toContain('Shown in rows of 10, not 32, to fit a terminal.');
  expect(widest(text)).toBeLessThanOrEqual(80);
});

test('16 pieces on one cell make its row taller, not wider', () => {
  const text = drawText(STANDARD, { pieces: Array.from({ length: 16 }, () => ({ cell: 55 })) });
  const grid = text.split('\n').filter((line) => /^[|+]/.test(line));
  expect(new Set(grid.map((line) => line.length))).toEqual(new Set([71]));
  expect(grid.join('').match(/\[\w+\]/g)).toEqual(['[ABCD]', '[EFGH]', '[IJKL]', '[MNOP]']);
});

test('names and cards cannot steer the terminal', () => {
  const words = 'a\u001b[2J\u009b\u0007\u202e\r\nb';
  const text = drawText(
    { ...VARIED, deck: [{ text: words }] },
    { title: words, pieces: [{ name: words, cell: 1 }] },
  );
  expect(text.match(/a\[2J b/g)).toHaveLength(3);
  expect(text).toMatch(/^[ -~\n]*$/);
});

test('long cards wrap, counting wide characters twice', () => {
  const text = drawText({ ...VARIED, deck: [{ text: '蛇'.repeat(200) }, { text: 'word '.repeat(40) }] });
  expect(text.match(/蛇/g)).toHaveLength(200);
  expect(widest(text.replaceAll('蛇', '..'))).toBeLessThanOrEqual(80);
});

test('for paper, the rules follow', () => {
  expect(drawText(STANDARD, { style: 'print' })).toContain('Rules\n  Take turns to throw one 6-sided die');
});

test('any draft has a goal and no broken figure', () => {
  fc.assert(
    fc.property(anyDraft, (draft) => {
      const text = drawText(draft);
      expect(text).toContain('GOAL');
      expect(text).not.toMatch(/NaN|Infinity|undefined|null/);
    }),
    { seed: 4 },
  );
});
