/** Marks that a writer may leave out. The vowel signs of Hindi and the voicing marks of Japanese are not among them. */
const ACCENTS = /(?<=\p{L})[\u0300-\u036f]+|[\u05b0-\u05bc\u064b-\u0652]/gu;
const DIGIT = /\p{Nd}/u;

export function isRightAnswer(given: string, answers: readonly string[], ignoreAccents: boolean): boolean {
  const plain = plainForm(given, ignoreAccents);
  return answers.some((answer) => plainForm(answer, ignoreAccents) === plain);
}

/** One spelling for all the ways in which people type the same answer. */
function plainForm(answer: string, ignoreAccents: boolean): string {
  const text = answer
    // NFKD alone would make 22 of 2², and 11/2 of 1½.
    .replace(/[⁰¹²³⁴-⁹⁻]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[‘’´`]/g, "'")
    .normalize('NFKD')
    // By way of capitals, ß is ss, and the Turkish i has one form.
    .toUpperCase()
    .toLowerCase()
    .replace(/i\u0307/g, 'i')
    .replace(/ς/g, 'σ')
    .replace(ACCENTS, (marks) => (ignoreAccents ? '' : marks))
    .replace(/[\p{Default_Ignorable_Code_Point}\u0640]/gu, '')
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[“”]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/⁄/g, '/')
    // Only the space in a mixed number, such as 1 1/2, changes what is meant.
    .replace(/(?<=\d)\s+(?=\d+\s*\/)/g, '+')
    .replace(/\s/g, '')
    .replace(/(?<=\d)[,٫](?=\d)/g, '.')
    .replace(/^(-?)[.,](?=\d)/, (_, sign: string) => `${sign}0.`);
  return text.replace(/^[¿¡]+|\p{Terminal_Punctuation}+$/gu, '') || text;
}

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function digitValue(digit: string): string {
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(Number(digit.codePointAt(0)) - before - 1))) before++;
  return `${before % 10}`;
}
