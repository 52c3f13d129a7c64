/** What a line break leaves inside a link: spaces, and the marks of a quote. */
const GAP = '[ >]*';
const spelled = (word: string): string => Array.from(word).join(GAP);
const nextCharacters = (least: number, most: number): string => `(?:${GAP}[!-=?-~]){${least},${most}}`;
/** A character as it is, percent-encoded once or more, or as Proofpoint and quoted-printable write it. */
const encoded = (character: string, hex: string): string =>
  `(?:[${character}]|[%=-]${GAP}(?:25)*${spelled(hex)})`;

const SIGNS = [
  // A token. Its prefix must not be the end of a word, as in "help_me", unless a whole token follows.
  `(?<![a-z]{2})${spelled('lp')}${GAP}[a-z]?${GAP}${encoded('_', '5f')}${nextCharacters(8, 43)}`,
  'lp[a-z]?_[a-z0-9_-]{43}',
  `whsec${encoded('_', '5f')}${nextCharacters(8, 44)}`,
  // The code of an unsubscribe link, in its link or alone. A receipt is as long, but is hexadecimal.
  `${spelled('unsubscribe')}${GAP}${encoded('/', '2f')}${nextCharacters(16, 64)}`,
  '(?<![a-z0-9_-])(?![a-f0-9]{64})[a-z0-9_-]{64}(?![a-z0-9_-])',
  // A race's code, in its link or as the API names it. Alone it looks like any word.
  `(?:${encoded('/', '2f')}${GAP}${spelled('join')}${GAP}${encoded('/', '2f')}|joincode=)${nextCharacters(6, 6)}`,
  // The address that a reply goes to.
  `${encoded('+', '2b')}(?:${GAP}[a-z0-9]){32}${GAP}${encoded('@', '40')}`,
  // A link scanner's link, which may hide one of ours: encoded, in base64, or behind a key that names only the domain.
  '=https?(?:%|-)(?:25)*3a|ahr0c[dh]|%6c%70|[?&]domain=',
];

/** A word with a sign in it, and the long words after it, which are the rest of a link that was wrapped. */
const SECRET = new RegExp(`[!-~]*(?:${SIGNS.join('|')})[!-~]*(?: [ >]*(?=[!-~]*[0-9])[!-~]{24,})*`, 'gi');

/** Whoever reads a token or a code can act as its owner, so none is stored in words that others read, nor a link that holds one. */
export function withoutSecrets(text: string): string {
  return text.replace(/[\u00ad\u200b\u2060\ufeff]/g, '').replace(SECRET, '[…]');
}
