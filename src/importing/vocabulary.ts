import type { JumpKind } from '../engine/index.js';
import { inEnglish } from './headings.js';
import { IMPORT_LIMITS } from './limits.js';

/*
 * What people call the parts of a board. A name is known only if all its words are,
 * so that `snakeColors` is never taken for `snakes`.
 */

/** What a list or a row holds: one kind of jump, both kinds, or something that is no jump at all. */
export type Content = JumpKind | 'jump' | 'other';
export type Counted = JumpKind | 'jump' | 'list';
export type End = 'from' | 'to' | 'head' | 'tail' | 'top' | 'bottom';
export type Field = End | 'kind' | 'skipTurns';
/** What a column says of a cell's task. `correct` is an answer that is called so. */
export type Part = 'cell' | 'text' | 'answers' | 'correct' | 'choices';
export type Setting = 'size' | 'rows' | 'columns' | 'name' | 'edges' | 'chains';

function glossary<Meaning extends string>(entries: Record<Meaning, string>): Map<string, Meaning> {
  const meanings = Object.keys(entries) as Meaning[];
  return new Map(meanings.flatMap((meaning) => entries[meaning].split(' ').map((word) => [word, meaning])));
}

const CONTENTS = glossary<Content>({
  snake: 'snake chute slide serpent down 🐍',
  ladder: 'ladder up 🪜',
  jump: 'jump',
  other: 'crocodile croc mine landmine bomb trap portal teleport wormhole card special bonus penalty powerup',
});
const FIELDS = glossary<Field>({
  from: 'from start begin source src origin',
  to: 'to end finish destination dest dst target',
  head: 'head mouth',
  tail: 'tail',
  top: 'top',
  bottom: 'bottom foot base',
  kind: 'kind type direction',
  skipTurns: 'skipturns',
});
const PARTS = glossary<Exclude<Part, 'cell' | 'correct'>>({
  text: 'label text task q question prompt challenge questiontext tasktext taskdescription',
  answers: 'answer solution answerkey acceptedanswer alternativeanswer',
  choices: 'choice option answerchoice answeroption multiplechoice',
});
const SETTINGS = glossary<Setting>({
  size: 'size cells squares tiles dimension dimensions n',
  rows: 'rows height',
  columns: 'columns cols width',
  name: 'name title',
  edges: 'edges',
  chains: 'chains',
});

const setOf = (words: string): Set<string> => new Set(words.split(' '));
const PLACE_WORDS = setOf('cell square tile field position pos point space at of the go goes leads');
const LIST_WORDS = setOf('and or n the of list map dict data pair position pos location default board');
const SETTING_WORDS = setOf('board grid total num number no of count');
const COUNT_WORDS = setOf('num number no nr nb of count total amount quantity');
const BARE_COUNTS = setOf('count total totals totalcount grandtotal amount quantity');
const LIST_LENGTHS = setOf('n num number size length');
const CONTAINERS = setOf('board grid game config settings setup size dimensions');
const LOOSE_LISTS = setOf('board moves transitions connections');
const ASIDES = setOf(
  'id no nr number index name label note notes comment comments remarks description color colour length ' +
    'author version players createdat warnings seed question questionnumber questionno',
);

/** The lowercase words of a name or a sentence, in any of the ways that programs join them. */
export function wordsOf(text: string): string[] {
  const spaced = inEnglish(text.slice(0, IMPORT_LIMITS.lineLength))
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{M}]+|\p{N}+|🐍|🪜/gu) ?? [];
}

const singular = (word: string): string => word.replace(/s$/, '');
const contentOf = (word: string): Content | undefined => CONTENTS.get(word) ?? CONTENTS.get(singular(word));

/** What a text speaks of, whatever else it says. */
export function contentMentioned(text: string): Content | undefined {
  const found = new Set(wordsOf(text).map(contentOf));
  if (found.has('other')) return 'other';
  if (found.has('snake') !== found.has('ladder')) return found.has('snake') ? 'snake' : 'ladder';
  return found.has('snake') || found.has('jump') ? 'jump' : undefined;
}

/** What a list of this name holds: `SNAKE_MAP`, `Chutes and Ladders`. */
export function listNamed(name: string): Content | undefined {
  const known = wordsOf(name).every((word) => contentOf(word) ?? LIST_WORDS.has(singular(word)));
  return known ? contentMentioned(name) : undefined;
}

/** What a number of this name counts: `snakes`, `numLadders`, or with `total` whichever list it stands beside. */
export function countNamed(name: string): Counted | undefined {
  const words = wordsOf(name);
  if (BARE_COUNTS.has(words.join(''))) return 'list';
  // In the singular it is a jump that has lost a cell.
  if (words.length === 1 && !words[0].endsWith('s')) return undefined;
  const content = listNamed(without(COUNT_WORDS, name).join(' '));
  return content === 'other' ? undefined : content;
}

/** Within a list, these count it too. Anywhere else they mean other things. */
export function isLengthOfList(name: string): boolean {
  return LIST_LENGTHS.has(wordsOf(name).join(''));
}

/** The part that a column or key names: `Tile no.`, `Question`, `Option B`, `Answers (if any)`. */
export function partNamed(name: string): Part | undefined {
  const words = wordsOf(name.slice(0, IMPORT_LIMITS.keyLength).replace(/\(.*\)/, ''));
  if (/^(cell|square|tile|position|space)( (number|no|nr))?$/.test(words.join(' '))) return 'cell';
  const key = singular(words.filter((word) => !PLACE_WORDS.has(word) && !contentOf(word)).join(''));
  if (/^(correct|right)(answer|option|choice)$|^correct$/.test(key)) return 'correct';
  const part = PARTS.get(key) ?? PARTS.get(key.replace(/(?<=answer|option|choice)(\d+|[a-f])$/, ''));
  // `Question #` holds numbers.
  return name.includes('#') && part === 'text' ? undefined : part;
}

/** What a type column or field says, where an initial will do. */
export function typeNamed(name: string): Content | undefined {
  const word = wordsOf(name).join(' ');
  if (word === 's') return 'snake';
  return word === 'l' ? 'ladder' : contentMentioned(name);
}

/** The field that a column or key names, and for which jumps: `Start cell`, `snake_head`. */
export function fieldNamed(name: string): { field: Field; content: Content | undefined } | undefined {
  const words = without(PLACE_WORDS, name);
  const field = FIELDS.get(words.filter((word) => !contentOf(word)).join(''));
  return field && { field, content: contentMentioned(name) };
}

export function settingNamed(name: string): Setting | undefined {
  return SETTINGS.get(
    without(SETTING_WORDS, name)
      .join('')
      .replace(/^(board|grid)/, ''),
  );
}

/** A group of settings, such as `[board]` or `config`. */
export function isContainer(name: string): boolean {
  return CONTAINERS.has(wordsOf(name).at(-1) ?? '');
}

/** A name that may mean the jumps, but only where nothing else does. */
export function isLooseList(name: string): boolean {
  return LOOSE_LISTS.has(wordsOf(name).join(''));
}

/** A name for something that has no bearing on play, and so can be passed over in silence. */
export function isAside(name: string): boolean {
  const word = wordsOf(name).join('');
  return word === '' || ASIDES.has(word);
}

function without(ignored: Set<string>, name: string): string[] {
  return wordsOf(name).filter((word) => !ignored.has(word));
}
