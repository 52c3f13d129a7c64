export interface Command {
  readonly word: 'roll' | 'yes' | 'no';
  /** What followed the word on its line. It may be empty. */
  readonly rest: string;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/u;
/** Punctuation that clings to the command, or stands alone after it. A smiley or an opening quote is not such. */
const AFTER_COMMAND = /^\p{P}*(?:\s*[.,;:!?…–—-]+(?=\s|$))*\s*/u;

/** The command that a line begins with. "No" must stand alone, since "No problem!" is no refusal. */
export function commandIn(line: string): Command | null {
  const found = WORD.exec(line);
  if (!found) return null;
  // Keyboards for Chinese and Japanese type Latin letters in full width.
  const word = found[0].normalize('NFKC').toLowerCase();
  const rest = line.slice(found.index + found[0].length).replace(AFTER_COMMAND, '');
  if (word === 'no') return hasWord(rest) ? null : { word, rest: '' };
  return word === 'roll' || word === 'yes' ? { word, rest } : null;
}

export function hasWord(text: string): boolean {
  return WORD.test(text);
}
