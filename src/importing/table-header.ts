import { endsAmong } from './named-jump.js';
import {
  contentMentioned,
  fieldNamed,
  isAside,
  isLabel,
  listNamed,
  wordsOf,
  type Content,
  type Field,
} from './vocabulary.js';

/** The columns of one jump. A sheet may have several such groups side by side. */
export interface Group {
  readonly content: Content | undefined;
  readonly columns: Map<Field, number>;
}

export interface Header {
  readonly names: readonly string[];
  readonly groups: readonly Group[];
  /** The columns that no group uses. */
  readonly others: readonly number[];
}

/**
 * The header that these cells make, if they name both ends of a jump and leave no end over.
 * The row `above` may say which columns are of snakes and which of ladders.
 */
export function headerOf(names: readonly string[], above: readonly string[] = []): Header | undefined {
  const named = names.map((name) => (name === '' ? undefined : fieldNamed(name)));
  // In `cell, destination` the cell is where the jump starts.
  const fields = named.map((column) => column?.field);
  if (fields.includes('to') && !fields.includes('from')) {
    const cell = names.findIndex((name) => /^(cell|square|tile|position)$/.test(wordsOf(name).join(' ')));
    if (cell >= 0) named[cell] = { field: 'from', content: undefined };
  }

  const spans = above.map((name) => (name === '' ? undefined : listNamed(name)));
  const isSideBySide = spans.includes('snake') && spans.includes('ladder');
  const groups: Group[] = [];
  for (const [index, column] of named.entries()) {
    if (!column) continue;
    const { field } = column;
    // `Snake or ladder` and `jump type` say nothing of which jumps the columns beside them hold.
    const own = column.content === 'jump' || field === 'kind' ? undefined : column.content;
    const content = own ?? (isSideBySide ? spans.slice(0, index + 1).findLast(Boolean) : undefined);
    const group = groups.findLast((other) => other.content === content);
    if (group && takes(group, field)) group.columns.set(field, index);
    else groups.push({ content, columns: new Map([[field, index]]) });
  }

  const isWhole = ({ content, columns }: Group): boolean =>
    content === 'other' || !!endsAmong([...columns.keys()]);
  if (!groups.every(isWhole) || groups.every(({ content }) => content === 'other')) return undefined;
  const others = names.flatMap((_, index) =>
    !named[index] || named[index].content === 'other' ? [index] : [],
  );
  return { names, groups: groups.filter(({ content }) => content !== 'other'), others };
}

/** Where spaces part the columns, any sentence with "from" and "to" in it would pass for a header. */
export function isWhollyKnown({ names, others }: Header): boolean {
  const unused = others.map((index) => names[index]);
  return unused.every((name) => isAside(name) || isLabel(name) || contentMentioned(name) === 'other');
}

function takes({ columns }: Group, field: Field): boolean {
  if (columns.has(field)) return false;
  return field === 'kind' || field === 'skipTurns' || !endsAmong([...columns.keys()]);
}
