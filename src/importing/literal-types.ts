import { phrase } from '../words/index.js';
import type { Tokens } from './literal-tokens.js';

/* What stands around the data of a JavaScript, TypeScript or Python file, and says nothing of the board. */

const OPENERS = new Set(['{', '[', '(', '<']);
const CLOSERS = new Set(['}', ']', ')', '>']);
const DECLARES_TYPE = /^(type|interface|enum)$/;
const GENERIC_TYPE = /^(\w+\.)?(dict|list|tuple|mapping|sequence|literal|union|optional)$/i;
const MAKES_TYPE = /^(\w+\.)?(namedtuple|NamedTuple|TypedDict|NewType|TypeVar)$/;

/** Passes over one statement that holds no data, if one comes next. */
export function skipDeclaration(tokens: Tokens): boolean {
  const { is, text, line } = tokens.next;
  const second = tokens.afterNext();
  const namesSomething = second.is === 'word' && second.line === line;
  const isDeclaration =
    is === 'docstring' ||
    /^(import|from|@|pass|\.\.\.|["']use strict["'])$/.test(text) ||
    (DECLARES_TYPE.test(text) && namesSomething) ||
    (text === 'export' && second.text === '{');
  if (isDeclaration) skipType(tokens, ';');
  else if (/^(export|declare)$/.test(text) && DECLARES_TYPE.test(second.text)) tokens.take();
  else return false;
  tokens.skip(';');
  return true;
}

/** Passes over the first line of a Python class. Its fields follow as statements of their own. */
export function skipClassHeading(tokens: Tokens): boolean {
  if (tokens.afterNext().is !== 'word' || !tokens.skip('class')) return false;
  tokens.take();
  if (tokens.next.text === '(') skipBrackets(tokens);
  if (!tokens.skip(':')) throw tokens.unexpected(phrase('wanted-colon'));
  return true;
}

/** Whether what is being assigned is a Python type, as in `Links = dict[int, int]`. */
export function isTypeNext(tokens: Tokens): boolean {
  const bracket = tokens.afterNext().text;
  const { text } = tokens.next;
  return (bracket === '[' && GENERIC_TYPE.test(text)) || (bracket === '(' && MAKES_TYPE.test(text));
}

/** Takes tokens up to one of `ends` or the end of the line. Within brackets, and around `|`, a type runs on. */
export function skipType(tokens: Tokens, ...ends: string[]): void {
  let runsOn = true;
  while (tokens.next.is !== 'end' && !ends.includes(tokens.next.text) && !CLOSERS.has(tokens.next.text)) {
    const { text } = tokens.next;
    if (!runsOn && tokens.atLineEnd() && !/^[|&]$/.test(text)) return;
    if (OPENERS.has(text)) skipBrackets(tokens);
    else tokens.take();
    runsOn = /^[=|&]$/.test(text);
  }
}

/** Takes the bracket that comes next, with all that it holds. */
export function skipBrackets(tokens: Tokens): void {
  let depth = 0;
  do {
    if (tokens.next.is === 'end') throw tokens.unexpected(phrase('wanted-bracket'));
    const { text } = tokens.take();
    depth += Number(OPENERS.has(text)) - Number(CLOSERS.has(text));
  } while (depth > 0);
}
