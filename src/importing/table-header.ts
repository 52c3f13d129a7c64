import { endsAmong } from './named-jump.js';
import {
  contentMentioned,
  fieldNamed,
  isAside,
  listNamed,
  partNamed,
  type Content,
  type Field,
  type Part,
} from './vocabulary.js';

/** The columns of one jump. A sheet may have several such groups side by side. */
export interface Group {
  readonly content: Content | undefined;
  readonly columns: Map<Field, number>;
}

export interface Header {
  readonly names: readonly string[];
  readonly groups: readonly Group[];
  /** The columns of each part of a task. */
  readonly parts: Readonly<Record<Exclude<Part, 'correct'>, readonly number[]>>;
  /** The columns that no group or part uses. */
  readonly others: readonly number[];
}

/**
 * The header that these cells make, if they name a task, or both ends of a jump with no end left over.
 * The row `above` may say which columns are of snakes and which of ladders.
 */
export function headerOf(names: readonly string[], above: readonly string[] = []): Header | undefined {
  const named = names.map((name) => (name === '' ? undefined : fieldNamed(name)));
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

  const parts = partsOf(
    names,
    groups.some(({ columns }) => columns.has('to') && !columns.has('from')),
  );
  // In `cell, destination` the cell is where the jump starts.
  const cell = parts.cell.at(0);
  for (const { columns } of groups)
    if (cell !== undefined && columns.has('to') && !columns.has('from')) columns.set('from', cell);

  const ofJumps = groups.filter(({ content }) => content !== 'other');
  const whole = ofJumps.filter(({ columns }) => endsAmong([...columns.keys()]));
  if (parts.text.length === 0 && (whole.length === 0 || whole.length < ofJumps.length)) return undefined;
  const used = [...whole.flatMap(({ columns }) => [...columns.values()]), ...Object.values(parts).flat()];
  return { names, groups: whole, parts, others: [...names.keys()].filter((index) => !used.includes(index)) };
}

function partsOf(names: readonly string[], needsCell: boolean): Header['parts'] {
  const letters = names.map((name) => /^\W*([a-f])\W*$/i.exec(name)?.[1].toLowerCase());
  const named = names.map((name, index): Part | undefined => {
    // `A` is a choice beside `B`, and else the answer to `Q`.
    if (letters[index]) return letters.includes('b') ? 'choices' : 'answers';
    return name === '' ? undefined : partNamed(name);
  });
  // A column that numbers the rows is the cell only where a jump needs one to start on.
  const cell = named.includes('cell')
    ? named.indexOf('cell')
    : names.findIndex(
        (name) => needsCell && named.includes('text') && /^(#|no\.?|number)$/i.test(name.trim()),
      );
  const columns = (...parts: Part[]): number[] =>
    named.flatMap((part, index) => (part && parts.includes(part) && named.includes('text') ? [index] : []));
  // Beside `Correct answer`, the columns `Answer 1` to `Answer 4` are what there is to choose from.
  const answersAreChoices = named.includes('correct') && columns('answers').length > 1;
  return {
    cell: cell < 0 ? [] : [cell],
    text: columns('text'),
    answers: answersAreChoices ? columns('correct') : columns('correct', 'answers'),
    choices: answersAreChoices ? columns('choices', 'answers') : columns('choices'),
  };
}

export function hasTasksSideBySide({ names, parts }: Header): boolean {
  const cells = names.filter((name) => partNamed(name) === 'cell');
  return parts.text.length > 1 && (parts.answers.length > 1 || cells.length > 1);
}

/** Whether it has a task's column, and a known one of another kind. */
export function hasTasksAndMore({ names, parts, others }: Header): boolean {
  return parts.text.length > 0 && names.length - others.length > parts.text.length;
}

/** Whether it has a task's column and no other that is known, as a title such as "Questions" would. */
export function isBare({ names, others }: Header): boolean {
  return names.length - others.length < 2;
}

/** Where spaces part the columns, any sentence with "from" and "to" in it would pass for a header. */
export function isWhollyKnown({ names, groups, others }: Header): boolean {
  const isKnown = (name: string): boolean => isAside(name) || contentMentioned(name) === 'other';
  return groups.length > 0 && others.every((index) => isKnown(names[index]));
}

function takes({ columns }: Group, field: Field): boolean {
  if (columns.has(field)) return false;
  return field === 'kind' || field === 'skipTurns' || !endsAmong([...columns.keys()]);
}
