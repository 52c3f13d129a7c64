import { Unreadable } from './unreadable.js';

const ADVICE =
  'Send only the data, such as snakes = {16: 6} and ladders = {4: 14}, or lines such as "4 -> 14".';

/** Beginnings of lines that only a program has, in the languages that boards are found in. */
const PROGRAM_LINE = new RegExp(
  [
    /<\?php|#include\b|package [\w.]+;?$|using [\w. ]+;|import [\w.{*"']|from [\w.]+ import /,
    /(?:export |declare )*(?:(?:const|let|var|val) [\w$ ]+[:=]|type \w+ ?[=<[]|(?:interface|enum|struct) \w+)/,
    /(?:public|private|protected|static|final) .*[;({]|class [A-Z]\w* ?[:({]|(?:def|function|func|fn) [\w.]+ ?\(/,
    /(?:for|while|if) ?\(.*\)|for \w+ in .*:|[\w$.>-]+(?:\(.*\);|\.\w+\(.*\)|\[\w+\] ?=| ?:=)/,
  ]
    .map(({ source }) => `^\\s*(?:${source})`)
    .join('|'),
);

export function isProgramLine(line: string): boolean {
  return PROGRAM_LINE.test(line);
}

/** A refusal that says that the file is code, and what to send in its place. */
export class UnreadableCode extends Unreadable {
  constructor(line: number | null, cause = '') {
    super(line, ['This is code, which is not run.', cause, ADVICE].filter(Boolean).join(' '));
  }
}
