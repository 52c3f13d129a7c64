import {
  crampedLabels,
  cutLabels,
  drawSvg,
  drawText,
  layOut,
  rulesText,
  standingOf,
} from '../../src/drawing/index.js';

const wordsOn = (svg, cell) =>
  [...new RegExp(`<g data-label="${cell}".*?</g>`).exec(svg)[0].matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(
    ([, line]) => line,
  );
const LONG = 'Name three animals that live in the sea, and one that flies.';

describe('labels', () => {
  const labels = [
    { cell: 4, text: '3 < 4 & "so"' },
    { cell: 9, text: LONG },
    { cell: 101, text: 'off the board' },
  ];
  const board = { jumps: [{ from: 4, to: 14 }], labels };

  test.each(['screen', 'print'])('are drawn whole, as text, for %s', (style) => {
    const { svg } = drawSvg(board, { style });
    expect(wordsOn(svg, 4).join(' ')).toBe('3 &#60; 4 &#38; &#34;so&#34;');
    expect(wordsOn(svg, 9).join(' ')).toBe(LONG);
    expect(svg).not.toContain('off the board');
  });

  test('are cut short on a board of small cells, and named as cramped', () => {
    expect(wordsOn(drawSvg({ ...board, size: 400 }).svg, 9).at(-1)).toMatch(/…$/);
    expect(crampedLabels(layOut(board))).toEqual([labels[1]]);
  });

  const linesOf = (text, size = 100) => wordsOn(drawSvg({ size, labels: [{ cell: 5, text }] }).svg, 5);

  test('that are too long end in a mark, and are named as cut', () => {
    const long = { cell: 5, text: LONG.repeat(3) };
    expect(linesOf(long.text).at(-1)).toMatch(/…$/);
    expect(cutLabels(layOut({ labels: [long, labels[1]] }))).toEqual([long]);
  });

  test.each([
    ['12 × 12 = ?', ['12 × 12 = ?']],
    ['What is 120 - 45?', ['What is', '120 - 45?']],
    ['1234 + 5678 = ____', ['1234 + 5678', '= ____']],
  ])('keep the sum in "%s" whole', (text, lines) => {
    for (const size of [100, 400]) expect(linesOf(text, size)).toEqual(lines);
  });

  test.each([
    ['كم يساوي ناتج 12 - 5', '\u2067'],
    ['What does שלום mean?', '\u2066'],
  ])('have one direction for all the lines of "%s"', (text, mark) => {
    const marks = linesOf(text).map((line) => line[0]);
    expect([marks.length > 1, ...new Set(marks)]).toEqual([true, mark]);
  });

  test('break between Chinese or Japanese characters, and never within a Devanagari conjunct', () => {
    expect(linesOf('直角の骨と写真です')).toEqual(['直角の骨', 'と写真で', 'す']);
    expect(linesOf('क्ष'.repeat(20)).filter((line) => !/^(क्ष)+$/u.test(line))).toEqual([]);
  });

  test('are listed in the text form', () => {
    expect(drawText(board)).toContain(`Labels\n  4: 3 < 4 & "so"\n  9: ${LONG}\n`);
  });
});

test('words that run from right to left are isolated', () => {
  const scene = { title: 'لعبة 2', pieces: [{ name: 'محمد!', cell: 3 }] };
  const { svg } = drawSvg({}, scene);
  for (const words of ['لعبة 2', 'محمد!']) expect(svg).toContain(`>\u2068${words}\u2069<`);
  expect(svg).toContain('aria-label="\u2068لعبة 2\u2069. A board of 100 cells');
});

test('in rounds, a piece at the goal with no place yet is shown, and is no winner', () => {
  const home = { name: 'Ada', cell: 100, status: 'finished', place: null };
  const scene = { pieces: [home, { cell: 90, turnsOwed: 1 }, { cell: 80, turnsOwed: 3 }] };
  expect(standingOf(home, false)).toBe('on 100, at the goal');
  expect(drawSvg({}, scene).svg).toContain('data-seat="0"');
  expect(drawText({}, scene).match(/to play|winner/g)).toEqual(['to play', 'to play']);
});

test('the rules speak of throwing again only where there is a bonus', () => {
  expect(rulesText(layOut({}))).not.toContain('again');
  expect(rulesText(layOut({ rules: { bonusRolls: [6] } }))).toContain('Throw again after 6, up to 3');
});

test('the rules of a game in rounds give the win to the fewest turns, and settle a tie', () => {
  const text = rulesText(layOut({ rules: { turnsPerRound: 3 } }));
  expect(text).toContain('in the fewest turns wins. A tie goes to the earlier seat.');
  expect(text).not.toContain('The first to reach');
});
