import { stringify as toCsv } from 'csv-stringify/sync';
import JSON5 from 'json5';
import { stringify as toYaml } from 'yaml';

/*
 * Each writer gives the text of one kind of file. A jump is `{from, to, kind}`, and `size` is null when
 * it is left unsaid. A cell may be any text, so that a slip can be planted in its place.
 */
export const WRITERS = { data, program, table, pairs, counted, matrix };

const KINDS = ['snake', 'ladder'];
const TITLES = ['Snakes and Ladders', 'Class 4 board', 'Jeu de Zoé', 'Exported 2025-03-01'];

const ofKind = (jumps, kind) => jumps.filter((jump) => jump.kind === kind);
const anyCase = (random, word) =>
  random.pick([word, word.toUpperCase(), word[0].toUpperCase() + word.slice(1)]);
const listName = (random, kind) =>
  anyCase(random, kind === 'snake' && random.oneIn(3) ? 'chutes' : `${kind}s`);

function endsOf(names, { from, to, kind }) {
  const upsideDown = names[0] === 'top' && kind === 'ladder';
  return { [names[0]]: upsideDown ? to : from, [names[1]]: upsideDown ? from : to };
}

function endNames(random, hasKind) {
  return random.pick(['from to', 'start end', 'head tail', ...(hasKind ? ['top bottom'] : [])]).split(' ');
}

export function serialized(random, value) {
  return random.pick([
    () => JSON.stringify(value, null, random.pick([0, 2, '\t'])),
    () => `// Our board\n${JSON5.stringify(value, null, 2)}`,
    () => toYaml(value, { indentSeq: random.oneIn(2) }),
    () => toYaml(value, { collectionStyle: 'flow' }),
  ])();
}

function data(random, jumps, size) {
  const listOf = (some, hasKind) => {
    const names = endNames(random, hasKind);
    const recased = (jump) =>
      Object.entries(endsOf(names, jump)).map(([key, cell]) => [anyCase(random, key), cell]);
    return random.pick([
      () => Object.fromEntries(some.map(({ from, to }) => [from, to])),
      () => some.map(({ from, to }) => [from, to]),
      () => some.map((jump) => Object.fromEntries(random.shuffled(recased(jump)))),
    ])();
  };
  const lists = random.oneIn(3)
    ? [['jumps', listOf(jumps, false)]]
    : KINDS.map((kind) => [listName(random, kind), listOf(ofKind(jumps, kind), true)]);
  const stated = size ? [[random.pick(['size', 'boardSize', 'num_cells']), size]] : [];
  const board = Object.fromEntries(random.shuffled([...lists, ...stated]));
  return serialized(random, random.oneIn(4) ? { [random.pick(['board', 'level'])]: board } : board);
}

function program(random, jumps, size) {
  const [prefix, suffix] = random.pick([
    ['', ''],
    ['', ' # as printed'],
    ['const ', ';'],
    ['export const ', '; // as printed'],
  ]);
  const gap = random.pick([', ', ',\n  ']);
  const literal = random.pick([
    (some) => `{${some.map(({ from, to }) => `${from}: ${to}`).join(gap)}}`,
    (some) => `[${some.map(({ from, to }) => `(${from}, ${to})`).join(gap)}]`,
    (some) => `new Map([${some.map(({ from, to }) => `[${from}, ${to}]`).join(gap)}])`,
    (some) => `[${some.map(({ from, to }) => `{'start': ${from}, 'end': ${to}}`).join(gap)}]`,
  ]);
  const lists = KINDS.map((kind) => `${listName(random, kind)} = ${literal(ofKind(jumps, kind))}`);
  const statements = random.shuffled([...lists, ...(size ? [`BOARD_SIZE = ${size}`] : [])]);
  return statements.map((statement) => `${prefix}${statement}${suffix}\n`).join('');
}

function table(random, jumps, size) {
  const [hasHeader, hasKind] = [!random.oneIn(3), random.oneIn(2)];
  const names = endNames(random, hasHeader && hasKind);
  const columns = hasHeader
    ? random.shuffled([...names, ...(hasKind ? ['type'] : []), ...(random.oneIn(3) ? ['id', 'notes'] : [])])
    : names.toSpliced(random.int(0, 2), 0, ...(hasKind ? ['type'] : []));
  const point = random.oneIn(5) ? '.0' : '';
  const rows = jumps.map((jump, index) => {
    const row = { ...endsOf(names, jump), type: anyCase(random, jump.kind), id: index + 1 };
    for (const name of names) if (typeof row[name] === 'number') row[name] += point;
    return columns.map(
      (name) => row[name] ?? random.pick(['', 'a "long" one; see\nbelow', 'worth 2 points']),
    );
  });
  if (random.oneIn(3)) rows.splice(random.int(0, rows.length), 0, ['', '']);
  if (hasHeader) rows.unshift(columns.map((name) => anyCase(random, name)));
  if (size) rows.unshift(['Size', size]);
  if (random.oneIn(3)) rows.unshift([random.pick(TITLES), ''], []);
  return toCsv(rows, { delimiter: random.pick([...',;\t|']), quoted: random.oneIn(4) });
}

function pairs(random, jumps, size) {
  const link = random.pick([' ', '\t', ':', ': ', ' -> ', '->', '=', '-', ' → ', ' to ']);
  const linesOf = (some) => some.map(({ from, to }) => `${from}${link}${to}`);
  const heading = random.pick([(name) => `${name}:`, (name) => `[${name}]`, (name) => `# ${name}`]);
  const body = random.oneIn(2)
    ? linesOf(jumps)
    : KINDS.flatMap((kind) => [heading(listName(random, kind)), ...linesOf(ofKind(jumps, kind)), '']);
  return [...(random.oneIn(4) ? [random.pick(TITLES)] : []), ...(size ? [`size=${size}`] : []), ...body].join(
    '\n',
  );
}

function counted(random, jumps, size) {
  const lists = random.shuffled(KINDS).flatMap((kind) => {
    const some = ofKind(jumps, kind);
    return [some.length, ...some.map(({ from, to }) => `${from} ${to}`)];
  });
  const first = size ?? (random.oneIn(4) ? 1 : '');
  return [first, ...lists, ...(random.oneIn(2) ? [2, 'Ada', 'Ben'] : [])].join('\n');
}

function matrix(random, jumps, size) {
  const side = Math.sqrt(size ?? 100);
  const cells = Array.from(
    { length: side ** 2 },
    (_, n) => jumps.find(({ from }) => from === n + 1)?.to ?? -1,
  );
  const rows = [];
  for (let level = 0; level < side; level++) {
    const row = cells.splice(0, side);
    rows.unshift(level % 2 === 0 ? row : row.reverse());
  }
  if (random.oneIn(3)) return toCsv(rows, { delimiter: random.pick([...',; ']) });
  return serialized(random, random.oneIn(2) ? rows : { board: rows });
}

export function encoded(random, text) {
  const ended = text.replaceAll('\n', random.pick(['\n', '\n', '\r\n', '\r']));
  return random.pick([
    () => Buffer.from(ended),
    () => Buffer.from(ended),
    () => Buffer.from(`\uFEFF${ended}`),
    () => Buffer.from(`\uFEFF${ended}`, 'utf16le'),
    () => Buffer.from(`\uFEFF${ended}`, 'utf16le').swap16(),
  ])();
}
