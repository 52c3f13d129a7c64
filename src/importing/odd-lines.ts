import { LIMITS } from '../engine/index.js';
import { phrase } from '../words/index.js';
import type { Draft } from './draft.js';
import { kindIn } from './named-jump.js';
import { cellsOf, directionOf, type JumpStatement, type Statement } from './statements.js';
import { excerpt } from './unreadable.js';
import type { Content } from './vocabulary.js';

/* Two numbers on a line need not be a jump: they may be the board's sides, or the players and the die. */

const MOST_ODD_LINES = 2;

interface ListedJump extends JumpStatement {
  /** Whether its own words or a heading say that it is a snake or a ladder. */
  readonly hasKind: boolean;
}

/** Takes a first line such as `6 7` for the board's sides if the jumps are written otherwise. Warns either way. */
export function withSides(statements: readonly Statement[], draft: Draft): readonly Statement[] {
  const at = statements.findIndex(({ is }) => is === 'jump' || is === 'heading' || is === 'number');
  const [first, next] = [statements[at], statements.at(at + 1)];
  if (at < 0 || first.is !== 'jump' || !/^\d+[\s,;]+\d+$/.test(first.text) || !next) return statements;

  const [rows, columns] = cellsOf(first);
  const others = listedJumps(statements).slice(1);
  if (!couldBeSides(first, next, others) || statesAnotherSize(statements, rows * columns)) return statements;

  const sides = { ...excerpt(first.text), rows, columns };
  const kindsAreStated =
    others.every(({ hasKind }) => hasKind) && others.some((jump) => directionOf(jump) === directionOf(first));
  const linksAreOthers = others.every(({ link }) => link !== first.link);
  if (rows !== columns && next.is !== 'number' && !kindsAreStated && !linksAreOthers) {
    draft.warn(phrase('sides-read-as-jump', { ...sides, kind: directionOf(first) }), first.line);
    return statements;
  }
  draft.warn(phrase(rows === columns ? 'taken-as-sides' : 'jump-taken-as-sides', sides), first.line);
  const { line, text } = first;
  return statements.with(at, { is: 'setting', line, text, setting: 'size', value: `${rows}x${columns}` });
}

function couldBeSides(first: JumpStatement, next: Statement, others: readonly JumpStatement[]): boolean {
  const [short, long] = cellsOf(first).sort((a, b) => a - b);
  const standsApart = next.line > first.line + 1;
  return (
    (long - short <= 2 || (standsApart && long < 2 * short)) &&
    short * long <= LIMITS.size.max &&
    others.length > 0 &&
    others.every((jump) => Math.max(...cellsOf(jump)) <= short * long)
  );
}

function statesAnotherSize(statements: readonly Statement[], cells: number): boolean {
  return statements.some(
    (statement) =>
      statement.is === 'setting' &&
      ['size', 'rows', 'columns'].includes(statement.setting) &&
      Number(statement.value) !== cells,
  );
}

/** Warns of a line or two that lack the kind which all others have, or that join their cells as no other does. */
export function warnOfOddLines(statements: readonly Statement[], draft: Draft): void {
  const jumps = listedJumps(statements);
  const kindless = jumps.filter(({ hasKind }) => !hasKind);
  const bare = jumps.filter(({ content }) => !content);
  const links = [...new Set(bare.map(({ link }) => link))];
  const byLink = links.length === 2 ? links.map((link) => bare.filter((jump) => jump.link === link)) : [];

  const odd = [
    ...(isFew(kindless, jumps.length + 1) ? kindless : []),
    ...byLink.filter((some) => isFew(some, bare.length)).flat(),
  ];
  for (const jump of odd)
    draft.warn(phrase('odd-line-read', { ...excerpt(jump.text), kind: directionOf(jump) }), jump.line);
}

function isFew(some: readonly JumpStatement[], among: number): boolean {
  return some.length <= MOST_ODD_LINES && 3 * some.length <= among;
}

function listedJumps(statements: readonly Statement[]): ListedJump[] {
  let section: Content | undefined;
  return statements.flatMap((statement) => {
    if (statement.is === 'heading') section = statement.content;
    if (statement.is === 'count') section = kindIn(statement.of) ?? section;
    if (statement.is !== 'jump' || (statement.content ?? section) === 'other') return [];
    return [{ ...statement, hasKind: kindIn(statement.content ?? section) !== undefined }];
  });
}
