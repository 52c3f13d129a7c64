import { Transformer } from '@fluent/syntax';
import { readdirSync, readFileSync } from 'node:fs';
import { namedIn, wordsFile } from '../../scripts/catalogue/page-words.js';
import { languages, needsOf, packed, readLanguage } from '../../scripts/catalogue/read.js';
import { english, Words, wordsIn } from '../../src/words/index.js';

const ENGLISH = readLanguage('en');
const messagesOf = (entries) => [...entries.keys()].filter((id) => !id.startsWith('-'));

/** A value of each type that an argument can have. */
const SAMPLES = { number: 3, boolean: true, 'Date | string': new Date(0), 'readonly Argument[]': ['7', '8'] };
const sampleArguments = (id, entries) =>
  Object.fromEntries(
    [...needsOf(id, entries).types].map(([name, type]) => [
      name,
      SAMPLES[type] ?? /'(.*?)'/.exec(type)?.[1] ?? '7',
    ]),
  );

test('every message renders in a right-to-left pseudo-language, with no English left and each name isolated', () => {
  class Hebrew extends Transformer {
    visitTextElement(node) {
      node.value = node.value.replace(/[a-z]/gi, (letter) =>
        String.fromCharCode(0x5d0 + (letter.charCodeAt(0) % 26)),
      );
      return node;
    }
  }
  const entries = new Map([...ENGLISH].map(([id, entry]) => [id, new Hebrew().visit(entry.clone())]));
  const words = new Words({ ...packed(entries), locale: 'he', direction: 'rtl' }, { timeZone: 'UTC' });

  const withEnglish = messagesOf(entries).filter((id) => {
    const params = sampleArguments(id, entries);
    const text = words.say({ reason: id, params });
    // A selector's value is a name of the API, and some messages quote it.
    const quoted = Object.values(params).filter((value) => typeof value === 'string');
    return /[a-z]{2}/.test(quoted.reduce((rest, value) => rest.replaceAll(value, ''), text));
  });
  expect(withEnglish).toEqual([]);
  expect(words.t('turn-resigned', { name: 'Ada' })).toMatch(/^\u2068Ada\u2069 \p{Script=Hebrew}+\.$/u);
});

test('every message is used', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((file) => /\.(tsx?|html)$/.test(file) && !file.includes('generated'))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    // The page's HTML names its messages as `{frame-games}`.
    .map((text) => text.replace(/\{(frame-[\w-]+)\}/g, '"$1"'));
  const used = new Set(namedIn(source.join(), ENGLISH).flatMap((id) => [...needsOf(id, ENGLISH).ids]));
  expect([...ENGLISH.keys()].filter((id) => !used.has(id) && !id.startsWith('language-'))).toEqual([]);
});

describe.each(languages())('the language %s', (language) => {
  const entries = readLanguage(language);

  test('has the messages of the English, with the same arguments and wordings for the page', () => {
    const shapes = (all) =>
      messagesOf(all)
        .map((id) => {
          const parts = [
            ...[...needsOf(id, all).types.keys()].sort(),
            ...all.get(id).attributes.map(() => '.page'),
          ];
          return `${id}: ${parts.join(' ')}`;
        })
        .sort();
    expect(shapes(entries)).toEqual(shapes(ENGLISH));
  });

  test('renders each message, on the server and on the page', () => {
    const page = new Words(JSON.parse(wordsFile(messagesOf(entries), entries)));
    for (const words of [wordsIn(language), page])
      for (const id of messagesOf(entries))
        expect(words.say({ reason: id, params: sampleArguments(id, ENGLISH) })).not.toMatch(/^\s*$|\{\$/);
  });
});

test('a right-to-left name is isolated for a person, and not for a program', () => {
  expect(wordsIn('en').t('turn-resigned', { name: 'ليلى' })).toBe('\u2068ليلى\u2069 resigned.');
  expect(wordsIn('en').t('turn-resigned', { name: 'Ada' })).toBe('Ada resigned.');
  expect(english.t('turn-resigned', { name: 'ليلى' })).toBe('ليلى resigned.');
});

test.each([
  ['{ $value }', 1000, '1000'],
  ['{ NUMBER($value) }', 1000, '1,000'],
  ['{ $value }', ['Ada', 'Ben', 'Cy'], 'Ada, Ben and Cy'],
  ['{ EITHER($value) }', [1, 6], '1 or 6'],
  ['{ PERCENT($value) }', 0.254, '25%'],
  ['{ DURATION($value) }', 3600, '1 hour'],
  ['{ DURATION($value) }', 37 * 3600, '37 hours'],
  ['{ DURATION($value) }', 71 * 3600, '2 days'],
  ['{ DURATION($value) }', -5, '0 seconds'],
  ['{ ZONE($value) }', 'Asia/Kolkata', 'India Time'],
  ['{ ZONE($value) }', 'America/New_York', 'New York Time'],
  ['{ ZONE($value) }', 'Mars/Olympus', 'Mars/Olympus'],
  ['{ DATETIME($value, weekday: "long", hour: "numeric") }', '2027-01-02T23:30:00Z', 'Sunday 08'],
])('%s writes %j as "%s"', (pattern, value, text) => {
  const catalogue = { locale: 'en-GB', direction: 'ltr', source: `sample = ${pattern}` };
  const words = new Words(catalogue, { timeZone: 'Asia/Tokyo' });
  expect(words.t('sample', { value }).replace(/(?<=day),/, '')).toBe(text);
});

test.each([
  [1, '1st'],
  [12, '12th'],
  [22, '22nd'],
  [103, '103rd'],
])('place %i is %s', (place, text) => expect(english.t('place-ordinal', { place })).toBe(text));
