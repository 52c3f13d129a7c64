import { isRightAnswer } from '../../src/races/tasks/answers.js';

test.each([
  ['case', 'Lima', 'LIMA'],
  ['a sharp s', 'Straße', 'STRASSE'],
  ['a Turkish capital', 'İzmir', 'izmir'],
  ['a final sigma', 'Άγιος Νικόλαος', 'ΆΓΙΟΣΝΙΚΌΛΑΟΣ'],
  ['spacing', 'New York', '  new\u00a0 york '],
  ['a missing space', '3 cm', '3cm'],
  ['grouped digits', '1000', '1 000'],
  ['a combining accent', 'café', 'cafe\u0301'],
  ['wide letters', 'abc 12', 'ａｂｃ１２'],
  ['a hidden mark', 'Lima', '\u200fLima'],
  ['Arabic digits', '42.5', '٤٢٫٥'],
  ['Persian digits', '90', '۹۰'],
  ['Devanagari digits', '1947', '१९४७'],
  ['final punctuation', 'Lima', 'Lima?!'],
  ['a danda', 'दिल्ली', 'दिल्ली।'],
  ['Spanish marks', 'Sí', '¡sí!'],
  ['a decimal comma', '0.5', '0,5'],
  ['no leading zero', '0.5', '.5'],
  ['a minus sign', '-3', '−3'],
  ["a phone's apostrophe", "o'clock", 'o’clock'],
  ['a fraction', '1 1/2', '1½'],
  ['a power', '2^3', '2³'],
  ['punctuation alone', '?', ' ? '],
])('%s does not matter', (_, answer, given) => {
  expect(isRightAnswer(given, ['other', answer], false)).toBe(true);
});

test.each([
  ['a sign', '-3', '3'],
  ['a decimal point', '1.5', '15'],
  ['a leading point', '5', '.5'],
  ['a power', '22', '2²'],
  ['a mixed number', '11/2', '1 1/2'],
  ['a per cent sign', '50', '50%'],
  ['a sharp', 'C', 'C#'],
  ['one mark for another', '?', '!'],
  ['a vowel sign', 'कल', 'काल'],
  ['a voicing mark', 'かき', 'かぎ'],
  ['a stroke through a sign', '=', '≠'],
])('%s matters, even without accents', (_, answer, given) => {
  expect(isRightAnswer(given, [answer], true)).toBe(false);
});

test.each([
  ['café', 'cafe'],
  ['año', 'ano'],
  ['كَتَبَ', 'كتب'],
])('%s is %s only if accents are ignored', (answer, given) => {
  expect([false, true].map((ignore) => isRightAnswer(given, [answer], ignore))).toEqual([false, true]);
});
