import JSON5 from 'json5';
import { phrase } from '../words/index.js';
import { UnreadableCode } from './code.js';
import { Tokens, type Token } from './literal-tokens.js';
import { isTypeNext, skipBrackets, skipClassHeading, skipDeclaration, skipType } from './literal-types.js';
import { entry, leaf, valueBudget, type Entry, type Scalar, type Tree } from './tree.js';
import { excerpt, Unreadable } from './unreadable.js';
import { listNamed } from './vocabulary.js';

const CLOSERS = new Map([
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
]);
const WRAPPERS = /^(Map|dict|OrderedDict|list|tuple|Object\.freeze|MappingProxyType)$/;
/** After one of these words, a colon begins a type. */
const DECLARES = /^(const|let|var|val|declare|readonly|static|public|private|protected)$/;
/** These may declare a name and give it no value. */
const DECLARES_ONLY = /^(let|var|declare)$/;
const CONSTANTS = new Map<string, Scalar>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['none', null],
]);

/**
 * JSON, JSON5, or data pasted from a program. Nothing is run: code that computes is refused.
 * json5 reads each string and number. The brackets are followed here, since it gives no lines,
 * takes no number as a key, and keeps only the last of a repeated key, which would lose a jump.
 */
export function parseLiteral(text: string): Tree {
  return new LiteralParser(new Tokens(text)).file();
}

class LiteralParser {
  private readonly spend = valueBudget();
  private readonly assigned = new Set<string>();
  /** After a Python class, `head: int` is a field of it. Anywhere else it may be a value that is not understood. */
  private hasClass = false;

  constructor(private readonly tokens: Tokens) {}

  /** One value, several in a row (a list with no brackets), or assignments (a map with no braces). */
  file(): Tree {
    const { tokens } = this;
    const items: Tree[] = [];
    const entries: Entry[] = [];
    while (tokens.next.is !== 'end') {
      if (skipDeclaration(tokens)) continue;
      if (skipClassHeading(tokens)) {
        this.hasClass = true;
        continue;
      }
      if (items.length > 0 || (entries.length === 0 && CLOSERS.has(tokens.next.text)))
        items.push(this.value(0));
      else entries.push(...this.assignment());
      if (!tokens.skip(';', ',') && !tokens.atLineEnd()) throw tokens.unexpected(phrase('wanted-line-end'));
    }
    if (items.length === 0) return { is: 'map', line: 1, entries };
    return items.length === 1 ? items[0] : { is: 'list', line: 1, items };
  }

  /** `const snakes: Jumps = …`, `self.snakes = …`, `"snakes": …` or `export default …`. None if it only gives a type. */
  private assignment(): Entry[] {
    const { tokens } = this;
    const { line } = tokens.next;
    const names = this.namesAssignedTo();
    if (tokens.skip(':')) {
      const isDeclared = names.slice(0, -1).some((name) => DECLARES.test(name));
      const isData = !isDeclared && (tokens.next.is !== 'word' || /^\d/.test(tokens.next.text));
      if (!isData) skipType(tokens, '=', ';');
      if (!isData && !tokens.skip('=')) {
        if ((this.hasClass && names.length === 1) || names.some((name) => DECLARES_ONLY.test(name)))
          return [];
        throw new UnreadableCode(line);
      }
    } else if (names.at(-1) !== 'default') tokens.take();

    if (isTypeNext(tokens)) {
      skipType(tokens, ';');
      return [];
    }
    const key = names.at(-1)?.split('.').at(-1) ?? '';
    const assigned = entry(leaf(key, line), this.value(1));
    this.assigned.add(key);
    return [assigned];
  }

  /** The words before the `=` or `:` of an assignment, of which the last is its name. */
  private namesAssignedTo(): string[] {
    const { tokens } = this;
    const { line } = tokens.next;
    const names: string[] = [];
    while (names.at(-1) !== 'default' && !/^[=:]$/.test(tokens.next.text)) {
      const token = tokens.take();
      if (token.line > line || !/^[\p{L}_$"']/u.test(token.text)) throw new UnreadableCode(line);
      names.push(String(scalarOf(token)));
      // The brackets of an array type, as in `int[][] snakes`.
      while (token.text !== 'default' && tokens.skip('['))
        if (!tokens.skip(']')) throw new UnreadableCode(line);
    }
    return names;
  }

  /** A value, less the types that TypeScript puts before and after one. */
  private value(depth: number): Tree {
    const { tokens } = this;
    if (tokens.next.text === '<') skipBrackets(tokens);
    const value = this.bareValue(depth);
    if (!tokens.atLineEnd() && tokens.skip('as', 'satisfies')) skipType(tokens, ',', ';');
    return value;
  }

  private bareValue(depth: number): Tree {
    const { tokens } = this;
    tokens.skip('new');
    const token = tokens.take();
    this.spend(depth, token.line);
    if (CLOSERS.has(token.text)) return this.collection(token, depth);
    if (token.is === 'mark' || token.is === 'end') throw tokens.unexpected(phrase('wanted-value'), token);
    if (WRAPPERS.test(token.text) && tokens.next.text === '<') skipBrackets(tokens);
    const isCall = token.is === 'word' && tokens.next.text === '(' && !tokens.atLineEnd();
    if (isCall) return this.call(token, depth);

    // YAML in braces looks like JSON5, but leaves even text of several words without quotes.
    let { text } = token;
    while (/^\p{L}/u.test(token.text) && tokens.next.is === 'word' && !tokens.atLineEnd())
      text += ` ${tokens.take().text}`;
    return leaf(scalarOf({ ...token, text }), token.line);
  }

  /** `new Map([…])` is what it wraps; `Snake(16, 6)` is its arguments and its kind. */
  private call({ text, line }: Token, depth: number): Tree {
    const isWrapper = WRAPPERS.test(text);
    if (!isWrapper && !listNamed(text)) throw new UnreadableCode(line, phrase('call-not-run', excerpt(text)));

    const given = this.collection(this.tokens.take(), depth);
    if (isWrapper) return given.is === 'list' && given.items.length === 1 ? given.items[0] : given;
    const kind = leaf(text, line);
    if (given.is === 'list') return { ...given, items: [...given.items, kind] };
    return { ...given, entries: [...given.entries, { key: 'kind', line, value: kind }] };
  }

  /** What is inside decides, not the bracket: `{16, 6}` is a list, and `(head=16, tail=6)` a map. */
  private collection({ text: opener, line }: Token, depth: number): Exclude<Tree, { is: 'leaf' }> {
    const { tokens } = this;
    const closer = CLOSERS.get(opener) ?? '';
    const items: Tree[] = [];
    const entries: Entry[] = [];
    while (!tokens.skip(closer)) {
      const first = this.value(depth + 1);
      if (first.is === 'leaf' && tokens.skip(':', '=>', '='))
        entries.push(entry(first, this.value(depth + 1)));
      // `{ snakes, ladders }` only exports what has been read already.
      else if (!(opener === '{' && first.is === 'leaf' && this.assigned.has(String(first.value))))
        items.push(first);

      if (items.length > 0 && entries.length > 0)
        throw new Unreadable(items[0].line, phrase('key-without-value'));
      if (!tokens.skip(',') && tokens.next.text !== closer)
        throw tokens.unexpected(phrase('wanted-comma', { closer }));
    }
    const isMap = entries.length > 0 || (opener === '{' && items.length === 0);
    return isMap ? { is: 'map', line, entries } : { is: 'list', line, items };
  }
}

/** A word that is no number or constant stands for itself, as a key without quotes does. */
function scalarOf({ is, text, line }: Token): Scalar {
  if (is === 'docstring') return text.replace(/^[ru]/, '').slice(3, -3).trim();
  if (is === 'word' && !/^[+-]?(0x[\da-f]+|(0|[1-9]\d*)(\.\d*)?(e[+-]?\d+)?)$/i.test(text)) {
    const constant = CONSTANTS.get(text.toLowerCase());
    return constant === undefined ? text : constant;
  }
  try {
    // json5 writes to the console when it meets these two unescaped.
    return JSON5.parse<Scalar>(text.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029'));
  } catch {
    throw new Unreadable(line, phrase('escape-invalid', excerpt(text)));
  }
}
