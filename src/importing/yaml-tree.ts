import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type Alias,
  type CST,
  type Document,
  type ParsedNode,
} from 'yaml';
import { phrase } from '../words/index.js';
import { IMPORT_LIMITS } from './limits.js';
import { entry, leaf, tooDeep, valueBudget, type Entry, type Scalar, type Tree } from './tree.js';
import { tooMany, Unreadable } from './unreadable.js';

/** Aliases are written out within the budget of values, so one that multiplies or holds itself is refused. */
export function parseYaml(text: string): Tree {
  const { yamlLength } = IMPORT_LIMITS;
  if (text.length > yamlLength) throw tooMany(null, yamlLength, 'yaml-length');
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const [document, second] = documentsOf(text, lines);

  const error = document.errors.at(0);
  if (error)
    throw new Unreadable(
      lineAt(error.pos[0]),
      phrase('yaml-invalid', { message: error.message.slice(0, 200) }),
    );
  if (second) throw new Unreadable(lineAt(second.range[0]), phrase('second-yaml-document'));

  const targets = aliasTargets(document);
  const spend = valueBudget();
  let characters = 0;

  function toTree(node: ParsedNode | null, depth: number, near: number): Tree {
    const line = node ? lineAt(node.range[0]) : near;
    spend(depth, line);
    if (!node) return leaf(null, line);
    if (isScalar(node)) {
      characters += node.source.length;
      if (characters > yamlLength) throw tooMany(line, yamlLength, 'yaml-aliases');
      return leaf(node.value as Scalar, line);
    }
    if (isAlias(node)) {
      const target = targets.get(node);
      if (!target) throw new Unreadable(line, phrase('yaml-alias-unknown'));
      return toTree(target, depth, line);
    }
    if (!isMap(node))
      return { is: 'list', line, items: node.items.map((item) => toTree(item, depth + 1, line)) };

    const entries = node.items.map((pair): Entry => {
      const key = toTree(pair.key, depth + 1, line);
      if (key.is !== 'leaf') throw new Unreadable(key.line, phrase('yaml-key-invalid'));
      return entry(key, toTree(pair.value, depth + 1, key.line));
    });
    return { is: 'map', line, entries: merged(entries) };
  }

  return toTree(document.contents, 0, 1);
}

function documentsOf(text: string, lines: LineCounter): [Document.Parsed, Document.Parsed | undefined] {
  // The core schema whatever the file asks for: YAML 1.1 reads `16:6` as a number in base 60.
  const composer = new Composer({ schema: 'core', uniqueKeys: false, resolveKnownTags: false });
  // The library makes an Error for every slip in a file, and their stack traces can take seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const [first, second] = composer.compose(tokensOf(text, lines), true, text.length);
    return [first, second];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Feeds the parser by hand, to stop before a huge or deep file has taken its time and memory. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  // Text copied from a web page has no-break spaces where YAML needs plain ones.
  const source = text.replace(/^[ \u00A0-]*(\w+:\u00A0)?/gm, (start) => start.replaceAll('\u00A0', ' '));

  let count = 0;
  for (const lexeme of new Lexer().lex(source)) {
    const line = lines.lineStarts.length;
    if (++count > IMPORT_LIMITS.yamlTokens) throw tooMany(line, IMPORT_LIMITS.yamlTokens, 'yaml-tokens');
    // The stack also holds the document and the value in hand.
    if (parser.stack.length > IMPORT_LIMITS.depth + 2) throw tooDeep(line);
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

/** One pass for all aliases: the library's own look-up reads the whole document for each. */
function aliasTargets(document: Document): Map<Alias, ParsedNode | undefined> {
  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<Alias, ParsedNode | undefined>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node as ParsedNode);
    },
  });
  return targets;
}

/** Applies merge keys (`<<: *other`): a map's own keys win, then those of earlier sources. */
function merged(entries: readonly Entry[]): Entry[] {
  const result = entries.filter(({ key }) => key !== '<<');
  const taken = new Set(result.map(({ key }) => key));
  for (const { value } of entries.filter(({ key }) => key === '<<')) {
    for (const source of value.is === 'list' ? value.items : [value]) {
      if (source.is !== 'map') throw new Unreadable(source.line, phrase('yaml-merge-invalid'));
      const fresh = source.entries.filter(({ key }) => !taken.has(key));
      for (const { key } of fresh) taken.add(key);
      result.push(...fresh);
    }
  }
  return result;
}
