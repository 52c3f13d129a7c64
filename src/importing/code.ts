import { phrase, type Cause } from '../words/index.js';
import { Unreadable } from './unreadable.js';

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
  constructor(line: number | null, fault?: Cause) {
    super(line, fault ? phrase('file-is-code-because', { fault }) : phrase('file-is-code'));
  }
}
