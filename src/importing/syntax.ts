import { isProgramLine } from './code.js';

/*
 * A wrong guess here ends in a refusal, since each reader accounts for every part of a file.
 * The patterns look at the first 200 characters of a line, which bounds their backtracking.
 */

const COMMENT = /^\s*(?:$|#|\/\/)/;
const SECTION = /^\s*\[[\p{L} _-]+\]\s*$/u;
const OPENS_DATA = /^\s*(?:[[{]|\/\*|\(\s*\d+\s*,|"[^"]*"\s*:\s*[[{].*,\s*$|export default)/;
/** Not a table's row whose label is a sum, such as `ladder,4,14,3 + 4 = (?)`. */
const ASSIGNS_DATA = /^\s*(?![^=]*[,;|\t ]\d+[,;|\t ])[\p{L}_$][^="'#]*=\s*(?:[[{(<]|(?:new )?[\w.]+[(<])/u;
const ENDS_TYPE = /^\s*[\]}>][\]}>[]* = [[{]|^export default /;
const DOCSTRING = /^\s*[ru]?(?:"""|''')/;

const KEY = String.raw`(?:"[^"]*"|'[^']*'|[\p{L}\p{N}_][\p{L}\p{N}_ -]*):(?:\s|$)`;
const YAML_ONLY = new RegExp(
  String.raw`^%YAML|^\s*(?:- +)?(?:${KEY}|- )\s*[[{&*!]|^\s*- +(?:- |${KEY})`,
  'u',
);
const BARE_KEY = new RegExp(String.raw`^${KEY}\s*(?:#.*)?$`, 'u');
const INDENTED_KEY = new RegExp(String.raw`^\s+${KEY}`, 'u');

/** How a text is written. YAML that is only flat `key: value` lines counts as lines. */
export function syntaxOf(text: string): 'literal' | 'yaml' | 'lines' {
  // Types and docstrings can look like YAML, so a program with data in it is known first.
  const lines = beginningsOf(text);
  const hasData = lines.some((line) => ASSIGNS_DATA.test(line) || ENDS_TYPE.test(line));
  if (hasData && lines.some((line) => isProgramLine(line) || DOCSTRING.test(line))) return 'literal';

  let previous: string | undefined;
  for (const line of lines) {
    if (COMMENT.test(line)) continue;
    if (previous === undefined && OPENS_DATA.test(line) && !SECTION.test(line)) return 'literal';
    if (YAML_ONLY.test(line) || (BARE_KEY.test(previous ?? '') && INDENTED_KEY.test(line))) return 'yaml';
    if (ASSIGNS_DATA.test(line)) return 'literal';
    previous = line;
  }
  return 'lines';
}

export function isProgram(text: string): boolean {
  return beginningsOf(text).some((line) => isProgramLine(line) || ASSIGNS_DATA.test(line));
}

function beginningsOf(text: string): string[] {
  return Array.from(text.matchAll(/^(.{1,200}).*/gm), ([, beginning]) => beginning);
}
