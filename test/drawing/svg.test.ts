import fc from 'fast-check';
import { drawSvg, layOut, viewBox } from '../../src/drawing/index.js';
import { anyDraft, crowded, STANDARD, VARIED } from './boards.js';

const all = (svg, pattern) => [...svg.matchAll(pattern)].map((match) => match[1]);
const texts = (svg) => all(svg, /<text[^>]*>([^<]*)</g);
const printed = (board) => texts(drawSvg(board, { style: 'print' }).svg).join(' ');

test('every snake and ladder is drawn', () => {
  const { svg } = drawSvg(VARIED);
  expect(all(svg, /data-ladder="(\d+)"/g)).toEqual(['2']);
  expect(all(svg, /data-snake="(\d+)"/g).sort()).toEqual(['11', '8']);
  expect(svg).toContain('aria-label="A board of 12 cells with 2 snakes and 1 ladder"');
});

test('a bare board has one word, and the view box of the geometry', () => {
  const { svg } = drawSvg(STANDARD);
  expect(texts(svg)).toEqual(['START']);
  expect(all(svg, /viewBox="([^"]*)"/g)).toEqual([Object.values(viewBox(layOut(STANDARD))).join(' ')]);
});

test('each kind of cell looks unlike the others', () => {
  const boards = [
    {},
    { rules: { winningCell: 50 } },
    { jumps: [{ from: 50, to: 9 }] },
    { jumps: [{ from: 50, to: 9, skipTurns: 1 }] },
    ...[{ move: 3 }, { move: -3 }, { skipTurns: 3 }, { card: true }].map((kind) => ({
      specials: [{ cell: 50, ...kind }],
    })),
  ];
  expect(new Set(boards.map((board) => drawSvg(board).svg)).size).toBe(boards.length);
});

test('seats are listed with their standing, and one that left is off the board', () => {
  const pieces = [
    { name: 'Ada', cell: 100, status: 'finished', place: 1 },
    { name: 'Bo', cell: 17 },
    { name: null, cell: 40, status: 'left' },
    { name: 'Di', cell: 0, skipTurns: 2 },
  ];
  const { svg } = drawSvg(STANDARD, { pieces, currentSeat: 1 });
  expect(all(svg, /data-seat="(\d+)"/g)).toEqual(['0', '1', '3']);
  expect(texts(svg).join('|')).toBe(
    'START|Ada|on 100, winner|Bo|on 17, to play|Player 3|left the game|Di|at the start, misses 2 turns',
  );
});

test.each([
  ['markup', '<a b="&">\'', '&#60;a b=&#34;&#38;&#34;&#62;&#39;'],
  ['what XML forbids', 'a\u0001\ufffe\uffff\ud800b', 'ab'],
  ['bidi controls', '\u202eabc\u2066\u200f', 'abc'],
  ['line breaks', 'a\r\nb\u2028c', 'a b c'],
  ['a pile of marks', `a${'\u0301'.repeat(30)}`, `a${'\u0301'.repeat(4)}`],
  ['other scripts', '李小龙 👩‍👧', '李小龙 👩‍👧'],
])('%s in a title, a name and a card stays text', (_, words, expected) => {
  const board = { ...VARIED, deck: [{ text: words }] };
  const { svg } = drawSvg(board, { style: 'print', title: words, pieces: [{ name: words, cell: 1 }] });
  const shown = texts(svg);
  expect([shown[0], shown[2], shown.at(-1)]).toEqual([
    expected,
    expected,
    `Card 1 (nothing happens) ${expected}`,
  ]);
  expect(svg).toContain(`aria-label="${expected}. A board`);
});

test('a long name is cut between characters', () => {
  const [, name] = texts(drawSvg(STANDARD, { pieces: [{ name: '👩‍👧'.repeat(40), cell: 1 }] }).svg);
  expect(name).toMatch(/^(👩‍👧)+…$/u);
});

test('in Arabic the players are listed from the right, and the board does not flip', () => {
  const pieces = ['Ada', 'Bo'].map((name) => ({ name, cell: 7 }));
  const [english, arabic] = ['en', 'ar'].map((language) => drawSvg(STANDARD, { language, pieces }).svg);
  const xOf = (svg, name) =>
    Number(new RegExp(`translate\\(([\\d.]+)[^>]*><text[^>]*>${name}<`).exec(svg)[1]);
  expect(xOf(english, 'Ada')).toBeLessThan(xOf(english, 'Bo'));
  expect(xOf(arabic, 'Ada')).toBeGreaterThan(xOf(arabic, 'Bo'));
  expect(texts(arabic)).toContain('\u2067على 7\u2069');
  expect(all(arabic, / d="([^"]*)"/g)).toEqual(all(english, / d="([^"]*)"/g));
});

test('any draft is drawn, with presentation attributes alone', () => {
  fc.assert(
    fc.property(
      anyDraft,
      fc.constantFrom('screen', 'print'),
      fc.integer({ min: -1, max: 200 }),
      (draft, style, cell) => {
        const { svg } = drawSvg(draft, { style, pieces: [{ cell }] });
        expect(svg).not.toMatch(/NaN|Infinity|undefined|null|style|href| id=/);
        expect(
          all(svg, /<(\w+)/g).filter((name) => !['svg', 'g', 'path', 'rect', 'text'].includes(name)),
        ).toEqual([]);
      },
    ),
    { seed: 2, numRuns: 150 },
  );
});

test.each([1, 32, 1024])('the most crowded board stays under 4 MB in %i columns', (columns) => {
  expect(drawSvg(crowded(1024, columns)).svg.length).toBeLessThan(4e6);
});

describe('for paper', () => {
  test('the sheet fits A4 (210 × 297 mm) and Letter (215.9 × 279.4 mm) with half-inch margins', () => {
    const [, width, height] = /width="(\d+)mm" height="(\d+)mm"/.exec(
      drawSvg(STANDARD, { style: 'print' }).svg,
    );
    expect(Number(width)).toBeLessThanOrEqual(210 - 25.4);
    expect(Number(height)).toBeLessThanOrEqual(279.4 - 25.4);
  });

  test('the legend explains what is on the board, and nothing else', () => {
    for (const entry of [
      'Ladder',
      'Snake',
      'Poisonous snake',
      'Arrow',
      'Hourglass',
      'Card 1 (forward 4) A fair wind',
      'Goal: 12',
    ])
      expect(printed(VARIED)).toContain(entry);
    expect(printed(STANDARD)).not.toMatch(/Poisonous|Arrow|Hourglass|Card/);
  });

  test.each([
    [{ dice: { count: 2, faces: 4, combine: 'max' } }, 'throw 2 4-sided dice and move by the highest.'],
    [{ dice: { faces: 2, weights: [1, 3] } }, 'one loaded 2-sided die'],
    [{ rules: { entryRolls: [1, 6] } }, 'A roll of 1 or 6 puts you on cell 1.'],
    [
      { rules: { bonusRolls: [6], onBonusLimit: 'restart' } },
      'after 6, but 3 in a row send you back to the start.',
    ],
    [{ rules: { bonusOnDoubles: true } }, 'Throw again after doubles, up to 3 throws a turn.'],
    [{ rules: { capture: true } }, 'sends them back to the start.'],
    [{ rules: { winningCell: 50, playUntil: 'all' } }, 'reach 50 wins; the rest play on for places.'],
    [{ chains: 'follow' }, 'take that too.'],
  ])('the rules %j are written out', (board, sentence) => {
    expect(printed(board)).toContain(sentence);
  });

  test.each([
    ['ar', 'A fair wind!', '\u200e'],
    ['en', 'رياح طيبة!', '\u200f'],
  ])('in %s, the card "%s" keeps its own last sign', (language, text, mark) => {
    const { svg } = drawSvg({ ...VARIED, deck: [{ text }] }, { style: 'print', language });
    expect(texts(svg).at(-1)).toContain(text + mark);
  });

  test('cards that do not fit are counted', () => {
    const deck = Array.from({ length: 100 }, () => ({ text: 'Tea', skipTurns: 1 }));
    expect(printed({ ...VARIED, deck })).toMatch(/Card 13 \(miss 1 turn\) Tea … and 87 more cards/);
  });

  test('a board too long for the page is folded into a square, and no other', () => {
    const sheet = (columns) => drawSvg({ size: 100, columns }, { style: 'print' }).svg;
    expect(sheet(1)).toBe(sheet(10));
    expect(sheet(5)).not.toBe(sheet(10));
  });
});
