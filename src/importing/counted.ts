import { phrase } from '../words/index.js';
import { lacksACell } from './numbers.js';
import { cellsOf, directionOf, type JumpStatement as Jump, type Statement } from './statements.js';
import { Unreadable } from './unreadable.js';

/**
 * Checks the counts of a programming exercise's input against what follows them, and takes them out:
 * an optional size or number of cases, one or two counted lists of jumps, then the players.
 */
export function withoutCounts(statements: readonly Statement[]): Statement[] {
  refuseCountsInOneLine(statements);
  const kept: Statement[] = [];
  const lists: Jump[][] = [];
  const first = statements.findIndex(({ is }) => is === 'number' || is === 'jump');
  let inOtherSection = false;

  for (const [index, statement] of statements.entries()) {
    if (statement.is === 'heading') inOtherSection = statement.content === 'other';
    if (statement.is === 'count' && statement.of !== 'list' && statements.at(index + 1)?.is === 'jump') {
      inOtherSection = false;
      const content = headsItsList(statement, statements, index) ? statement.of : 'jump';
      kept.push({ is: 'heading', line: statement.line, text: statement.text, content });
    }
    if (statement.is !== 'number') {
      kept.push(statement);
      continue;
    }

    const { line, value, text } = statement;
    const list = jumpsAfter(statements, index);
    const next = statements.at(index + 1);
    if (inOtherSection) kept.push({ is: 'unread', line, text });
    else if (list.length === value && statements[first].is === 'number') lists.push(list);
    else if (index === first && isSize(value, statements, next)) {
      kept.push({ is: 'setting', line, text, setting: 'size', value: text });
    } else if (index === first && value === 1 && next?.is === 'number') continue;
    else if (index > first && next?.is === 'text' && arePlayers(statements.slice(index + 1), value)) {
      const rest = statements.slice(index + 1).filter((other, n) => n >= value || /\d/.test(other.text));
      kept.push(...rest.map((other): Statement => ({ ...other, is: 'unread' })));
      break;
    } else if (statements[first].is === 'jump') throw lacksACell(line);
    else throw new Unreadable(line, phrase('jumps-miscounted', { count: value, found: list.length }));
  }

  refuseDoubtfulLists(lists.filter((list) => list.length > 0));
  return kept;
}

function jumpsAfter(statements: readonly Statement[], index: number): Jump[] {
  const jumps: Jump[] = [];
  for (let next = statements.at(++index); next?.is === 'jump'; next = statements.at(++index))
    jumps.push(next);
  return jumps;
}

/** `SNAKES=10` says what the jumps below it are. A count above a list of both kinds says nothing of them. */
function headsItsList(
  { of, value }: Extract<Statement, { is: 'count' }>,
  statements: readonly Statement[],
  index: number,
): boolean {
  const list = jumpsAfter(statements, index);
  if (list.length === value && statements[index - 1]?.is !== 'count') return true;
  return list.every((jump) => 'top' in jump.fields || directionOf(jump) === of);
}

/** Straight before jumps, a number is a size only if it is too large to be their count. */
function isSize(value: number, statements: readonly Statement[], next: Statement | undefined): boolean {
  if (next?.is !== 'jump') return value >= 4;
  return statements.every((other) => other.is !== 'jump' || Math.max(...cellsOf(other)) <= value);
}

function arePlayers(rest: readonly Statement[], count: number): boolean {
  const names = rest.slice(0, Math.max(count, 0));
  return (
    names.length === count &&
    names.every(({ is, text }) => is === 'text' && /^\p{L}/u.test(text)) &&
    rest.every(({ is }) => is !== 'jump')
  );
}

function refuseDoubtfulLists(lists: readonly Jump[][]): void {
  const unnamed = lists.filter(([jump]) => !jump.content);
  if (lists.length > 2) throw new Unreadable(lists[2][0].line, phrase('third-counted-list'));
  if (unnamed.length === 2 && !goOppositeWays(unnamed[0], unnamed[1])) {
    const odd = unnamed.flatMap((list) => list.filter((jump) => goesUp(jump) !== goesUp(list[0])));
    const cause = phrase('lists-go-one-way');
    throw new Unreadable((odd.at(0) ?? unnamed[1][0]).line, cause);
  }
}

/** `2 3` before two snakes and three ladders, or `30 4` before four jumps below 30, may be no jump at all. */
function refuseCountsInOneLine(statements: readonly Statement[]): void {
  const [first] = statements;
  if (first?.is !== 'jump' || typeof first.fields.from !== 'number' || !/^\d+ +\d+$/.test(first.text)) return;
  const [a, b] = cellsOf(first);
  const rest = jumpsAfter(statements, 0);
  const areCounts = rest.length === a + b && goOppositeWays(rest.slice(0, a), rest.slice(a));
  const areSizeAndCount = rest.length === b && rest.every((jump) => Math.max(...cellsOf(jump)) <= a);
  if (areCounts || areSizeAndCount) {
    throw new Unreadable(first.line, phrase('jump-or-counts', { a, b }));
  }
}

function goOppositeWays(some: readonly Jump[], others: readonly Jump[]): boolean {
  const ways = new Set([...some.map(goesUp), ...others.map((jump) => !goesUp(jump))]);
  return ways.size === 1;
}

function goesUp(jump: Jump): boolean {
  return directionOf(jump) === 'ladder';
}
