import { readdirSync, readFileSync } from 'node:fs';
import { fontWith } from '../../src/boards/pictures/fonts.js';
import { paintPng } from '../../src/boards/pictures/paint.js';
import { shapeLine } from '../../src/boards/pictures/shaping.js';
import { LANGUAGES } from '../../src/words/index.js';

const MARK = '\ufffd';

/** The outline of each glyph that leaves ink, from left to right. */
async function shapesOf(text) {
  const { glyphs } = await shapeLine(text);
  return glyphs.map(({ font, id }) => font.glyphToPath(id)).filter(Boolean);
}
const each = async (...texts) => (await Promise.all(texts.map(shapesOf))).flat();

const PLACES = {
  name: (name) => paintPng({ size: 4 }, { pieces: [{ name, cell: 1 }] }),
  title: (title) => paintPng({ size: 4 }, { title }),
  label: (text) => paintPng({ size: 4, labels: [{ cell: 2, text }] }, {}),
};

describe.each(Object.keys(PLACES))('a %s', (place) => {
  const paint = PLACES[place];

  // The two of a pair take the same room, so only their letters can tell them apart.
  test.each([
    ['Latin', 'Nguyễn', 'Nguyện'],
    ['Greek', 'Σοφία', 'Μαρία'],
    ['Cyrillic', 'Иван', 'Олег'],
    ['Armenian', 'Անի', 'Արա'],
    ['Georgian', 'ნინო', 'ლუკა'],
    ['Hebrew', 'שרה', 'דוד'],
    ['Arabic', 'محمد', 'ليلى'],
    ['Urdu', 'ہے', 'ٹے'],
    ['Devanagari', 'सीता', 'गीता'],
    ['simplified Chinese', '李小龙', '张晓东'],
    ['traditional Chinese', '臺灣', '龍鳳'],
    ['Japanese', 'さくら', 'ハルト'],
    ['emoji', '🦄', '🐸'],
  ])('is drawn in %s', async (_, one, other) => {
    expect((await paint(one)).equals(await paint(other))).toBe(false);
    const [mark] = await shapesOf(MARK);
    expect(await each(one, other)).not.toContain(mark);
  });

  test('has a mark for each letter that no font has, and keeps the rest', async () => {
    expect((await paint('Kim 민준')).equals(await paint(`Kim ${MARK}${MARK}`))).toBe(true);
    expect((await paint('Kim 민준')).equals(await paint('Kim'))).toBe(false);
  });
});

test.each(LANGUAGES)('every character of the catalogue in %s has a font', async (language) => {
  const folder = `catalogue/${language}`;
  const files = readdirSync(folder).filter((file) => file.endsWith('.ftl'));
  const characters = new Set(
    files.flatMap((file) => readFileSync(`${folder}/${file}`, 'utf8').match(/\S/gu)),
  );
  const lacking = [];
  for (const character of characters) if (!(await fontWith(character, false))) lacking.push(character);
  expect(lacking).toEqual([]);
});

describe('shaping', () => {
  test.each(['क्ष', 'ज्ञ', 'त्र', '👩‍🚀', '🇮🇳'])('makes one glyph of %s', async (text) => {
    expect(await shapesOf(text)).toHaveLength(1);
  });

  test('puts the Devanagari short i before its consonant', async () => {
    expect(await shapesOf('कि')).toEqual([expect.any(String), ...(await shapesOf('क'))]);
  });

  test('gives an Arabic letter a form for the start, the middle and the end of a word', async () => {
    expect(new Set(await each('ع', 'ععع')).size).toBe(4);
  });

  test.each([
    ['د ر و', ['و', 'ر', 'د']],
    ['a د 12 ر b', ['a', 'ر', '12', 'د', 'b']],
    ['\u2067د (ab)!\u2069', ['!(ab)', 'د']],
    ['\u2068🦄 د ر\u2069', ['ر', 'د', '🦄']],
  ])('orders "%s"', async (text, fromTheLeft) => {
    expect(await shapesOf(text)).toEqual(await each(...fromTheLeft));
  });

  test('gives a character its Japanese form beside kana', async () => {
    expect((await shapesOf('直す'))[0]).not.toBe((await shapesOf('直'))[0]);
  });

  test('keeps a letter whose mark is from another font', async () => {
    expect(await shapesOf('李\u0e31')).toEqual(await each('李', MARK));
  });
});

test('the designer knows what can be drawn; if not, run scripts/drawable.js', async () => {
  const [, list] = /'([\w ]+)'/.exec(readFileSync('src/web/designer/drawable.ts', 'utf8'));
  const wrong = [];
  let start = 0;
  for (const [index, digits] of list.split(' ').entries()) {
    const end = start + parseInt(digits, 36);
    for (const code of end > start ? [start, end - 1] : []) {
      const isDrawn = (await fontWith(String.fromCodePoint(code), false)) !== undefined;
      if (isDrawn !== (index % 2 === 1)) wrong.push(code);
    }
    start = end;
  }
  expect([start, wrong]).toEqual([0x30000, []]);
});
