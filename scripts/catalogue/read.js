// Reads the catalogue: a folder of Fluent files for each language.
import { parse, serialize, Resource, Visitor } from '@fluent/syntax';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = 'catalogue';
const PLURAL_KEY = /^(zero|one|two|few|many|other)$/;
const TYPE_BY_FUNCTION = {
  NUMBER: 'number',
  ORDINAL: 'number',
  PERCENT: 'number',
  DURATION: 'number',
  DATETIME: 'Date | string',
  ZONE: 'string',
  EITHER: 'readonly Argument[]',
  SERIES: 'readonly Argument[]',
};

/** English first. */
export const languages = () => [...new Set(['en', ...readdirSync(FOLDER).sort()])];

/** A language's messages and terms by id, each with its file. A term's id begins with a hyphen. */
export function readLanguage(language) {
  const entries = new Map();
  const files = readdirSync(join(FOLDER, language), { recursive: true }).filter((name) =>
    /\.ftl$/.test(name),
  );
  for (const file of files.sort()) {
    const path = join(FOLDER, language, file);
    for (const entry of parse(readFileSync(path, 'utf8'), { withSpans: false }).body) {
      if (entry.type === 'Junk')
        throw new Error(`${path}: ${entry.annotations[0].message}\n${entry.content}`);
      if (!entry.id) continue;
      const id = (entry.type === 'Term' ? '-' : '') + entry.id.name;
      if (entries.has(id)) throw new Error(`${path}: ${id} is in ${entries.get(id).file} too.`);
      entries.set(id, Object.assign(entry, { file, comment: null }));
    }
  }
  return entries;
}

export const isFault = ({ file }) => file.startsWith('faults');

/** What a message needs: its arguments with their types, and the ids of itself and all that it refers to. */
export function needsOf(id, entries) {
  const types = new Map();
  const ids = new Set([id]);
  const note = (node, type) => {
    if (node?.type !== 'VariableReference') return;
    if (type !== 'Argument' || !types.has(node.id.name)) types.set(node.id.name, type);
  };
  class Reader extends Visitor {
    visitVariableReference(node) {
      note(node, 'Argument');
    }
    visitFunctionReference({ id: { name }, arguments: { positional } }) {
      if (!TYPE_BY_FUNCTION[name]) throw new Error(`${id} calls ${name}, which is no function.`);
      note(positional[0], TYPE_BY_FUNCTION[name]);
    }
    visitSelectExpression(node) {
      note(node.selector, typeOfKeys(node.variants.map(({ key }) => key.name ?? 'other')));
      this.genericVisit(node);
    }
    visitMessageReference(node) {
      ids.add(node.id.name);
    }
    visitTermReference(node) {
      ids.add(`-${node.id.name}`);
    }
  }
  // A Set's loop also visits what is added during it.
  for (const needed of ids) {
    if (!entries.has(needed)) throw new Error(`${id} refers to ${needed}, which is no message.`);
    // A term's variables are its own, given where it is used.
    if (!needed.startsWith('-')) new Reader().visit(entries.get(needed));
  }
  return { types, ids };
}

function typeOfKeys(keys) {
  if (keys.every((key) => PLURAL_KEY.test(key))) return 'number';
  if (keys.every((key) => key === 'true' || key === 'false')) return 'boolean';
  return keys.includes('other') ? 'string' : keys.map((key) => `'${key}'`).join(' | ');
}

/** What `Words` is made from. For the page, a message's `.page` takes the place of its value. */
export function packed(entries, { ids = entries.keys(), forPage = false } = {}) {
  const fact = (id) => entries.get(id).value.elements[0].value;
  const body = [...ids].map((id) => {
    const entry = entries.get(id).clone();
    if (entry.type === 'Term') return entry;
    const own = forPage && entry.attributes.find((attribute) => attribute.id.name === 'page');
    return Object.assign(entry, { value: (own || entry).value, attributes: [] });
  });
  return {
    locale: fact('language-locale'),
    direction: fact('language-direction'),
    source: serialize(new Resource(body)),
  };
}
