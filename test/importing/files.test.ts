import { stringify } from 'yaml';
import { lineOf, readBoardFile } from '../../src/importing/index.js';
import { expectRefusal, read } from './reading.js';

describe('encodings', () => {
  const text = 'name: Forêt\r\nfrom\tto\r4\t14\r\n';

  test.each(
    [
      ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
      ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
      ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
      ['UTF-16 with no mark', Buffer.from(text, 'utf16le'), 'utf-16le'],
      ['UTF-8', Buffer.from(text)],
      ['Windows-1252', Buffer.from(text, 'latin1'), 'windows-1252'],
      ['by its mark, whatever the charset', Buffer.from(`\uFEFF${text}`), 'gbk'],
    ].map(([name, bytes, charset]) => ({ name, bytes, charset })),
  )('reads $name', ({ bytes, charset }) => {
    expect(read(bytes, { charset })).toMatchObject({
      jumps: '4>14',
      input: { name: 'Forêt' },
      lines: { '/jumps/0': 3 },
    });
  });

  test.each([
    ['a name', Buffer.from(text, 'latin1'), 1],
    ['a label', Buffer.from('from,to,label\n4,14,a\n17,7,café', 'latin1'), 3],
    ['an answer', Buffer.from('Question,Answer\nCapital?,Bogotá', 'latin1'), 2],
    ['a card', Buffer.from('{"jumps": [],\n"deck": [{"text": "Olé"}]}', 'latin1'), 2],
    ['a line that cannot be read', Buffer.from('4 14\n17\x967', 'latin1'), 2],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le'), null],
  ])('asks for the charset of %s', (_, bytes, line) => {
    expect(readBoardFile(bytes)).toMatchObject({ ok: false, option: 'charset', line });
  });

  test('needs no charset for text that is not kept', () => {
    expect(read(Buffer.from('Forêt\nfrom,to\n4,14', 'latin1'))).toMatchObject({
      jumps: '4>14',
      warnings: [],
    });
  });

  test.each(['BMX track', 'MZ'])('reads a file whose title %s begins as a binary format does', (title) => {
    expect(read(`${title}\n4 14\n`).jumps).toBe('4>14');
  });

  test.each([
    ['a cut .xlsx', Buffer.from('504b03041400', 'hex'), null, 'damaged'],
    ['an .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), null, 'save it as .xlsx or CSV'],
    ['a picture', Buffer.from('89504e470d0a1a0a', 'hex'), null, 'picture'],
    ['XML', '<board/>', null, 'XML'],
    ['binary data', '4 14\n17\u00007\n', 2, 'U+0000'],
    ['cut UTF-16', Buffer.from(`\uFEFF4 14\n17 71`, 'utf16le').subarray(0, -1), 2, 'not valid text'],
    ['nothing', ' \n', null, 'empty'],
    ['a form that is cut', '--b\r\nContent-Disposition: form-data\r\n\r\n4 14\n17', null, 'one file'],
  ])('refuses %s', (_, file, line, cause) => expectRefusal(file, line, cause));
});

describe('the size', () => {
  test.each([
    ['size: 30\n4 14', {}, 30, []],
    ['30\n4 14', {}, 30, []],
    ['30\n1\n4 14', {}, 30, []],
    ['ROWS=5\nCOLS=6\n4 14', {}, 30, []],
    ['Our board, 5 x 6\n4 14', {}, 30, []],
    ['Board size,30\nfrom,to\n4,14', {}, 30, []],
    ['{"size": {"rows": 5, "columns": 6}, "jumps": [[4, 14]]}', {}, 30, []],
    ['{"dimensions": [5, 6], "jumps": []}', {}, 30, []],
    ['size=6\n4 14', {}, 36, [expect.stringContaining('length of a side')]],
    ['size=6\n4 37', {}, 6, []],
    ['tile=20x20\n4 14', {}, 100, ['Line 1: "tile=20x20" was not read.']],
    ['{"size": null, "jumps": [[4, 14]]}', {}, 100, ['Line 1: "size" was not read.']],
    ['width=8\n4 14', {}, 100, [expect.stringContaining('columns but no size')]],
    ['4 140', { size: 144 }, 144, []],
    ['size=30\n4 14', { size: 20 }, 20, ['Line 1: the size 30 was overridden by ?size=20.']],
  ])('of %j with %j is %i', (file, options, size, warnings) => {
    expect(read(file, options)).toMatchObject({ size, warnings });
  });

  test.each([
    ['4 14\n17 101', 2, '?size='],
    ['size=50\nrows=5\ncols=6\n4 14', 1, 'make 30 cells'],
    ['size=30\nsize=40\n4 14', 2, 'Line 1 gave the size as 30'],
    ['size=large\n4 14', 1, 'whole number'],
  ])('of %j is not guessed', (file, line, cause) => expectRefusal(file, line, cause));
});

describe('edges, chains and name', () => {
  test('a jump from cell 1 opens the edges, unless they are stated', () => {
    expect(read('4 14\n1 38')).toMatchObject({
      input: { edges: 'open' },
      warnings: [expect.stringMatching(/^Line 2/)],
    });
    expect(read('1 38', { edges: 'strict' })).toMatchObject({ input: { edges: 'strict' }, warnings: [] });
    expect(read('edges: no-start\n1 38').input.edges).toBe('no-start');
  });

  test('options override the file', () => {
    const { input } = read('name: Old\nchains: follow\n4 14', { name: 'New', chains: 'once' });
    expect(input).toMatchObject({ name: 'New', chains: 'once' });
  });
});

test('a pointer has the line of the nearest part that the file gave', () => {
  const reading = read('jumps:\n  - [4, 14]\n  - [17, 7]\nrules:\n  capture: true\n  overshoot: fly\n');
  const pointers = ['/jumps/1/to', '/rules/overshoot', '/size', ''];
  expect(pointers.map((pointer) => lineOf(reading, pointer))).toEqual([3, 6, null, null]);
});

describe('limits', () => {
  const nested = (depth) => `${'{"board":'.repeat(depth - 2)}{"jumps":{"4":14}}${'}'.repeat(depth - 2)}`;
  const withValues = (count) => `{"jumps":[[4,14]],"notes":[${'0,'.repeat(count - 8)}]}`;
  const laughs = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]`);

  test.each([
    ['16 levels', nested(16)],
    ['30,000 values', withValues(30_000)],
    ['250,000 characters of YAML', 'jumps: [[4, 14]]'.padEnd(250_000)],
    ['100 columns', `from,to${','.repeat(98)}\n4,14`],
    ['10,000 lines', `${'\n'.repeat(9999)}4 14`],
    ['a line of 2,000 characters', '4 14'.padStart(2000)],
    ["a sheet's empty rows", `4,14\n${',\n'.repeat(100_000)}`],
  ])('reads %s', (_, file) => expect(read(file).jumps).toBe('4>14'));

  test('reads the largest board as YAML', () => {
    const jumps = Array.from({ length: 1022 }, (_, n) => ({
      from: n + 2,
      to: 1,
      kind: 'snake',
      skipTurns: 1,
    }));
    const board = { size: 1024, jumps, dice: { source: 'scripted', script: Array(10_000).fill(6) } };
    expect(read(stringify(board)).input).toEqual(board);
  });

  test.each([
    ['17 levels', nested(17), 1, 'nested more than 16'],
    ['a million brackets', '['.repeat(1_000_000), 1, 'nested more than 16'],
    ['many brackets in YAML', `a: ${'['.repeat(200_000)}`, 1, 'nested more than 16'],
    ['30,001 values', withValues(30_001), 1, 'more than 30000 values'],
    ['30,001 words', 'a b c d\n'.repeat(7501), 7501, 'more than 30000 values'],
    ['dense YAML', `a: [${'1,'.repeat(100_000)}]`, 1, 'more than 100000 tokens'],
    ['long YAML', 'jumps: [[4, 14]]'.padEnd(250_001), null, 'more than 250000 characters'],
    ['aliases of a long text', `a: &a ${'x'.repeat(100_000)}\nb: [*a, *a]`, 1, 'with its aliases'],
    ['a key of 201 characters', `{"${'k'.repeat(201)}": 1}`, 1, 'more than 200 characters in a key'],
    ['101 columns', `from,to${','.repeat(99)}\n4,14`, 1, 'more than 100 columns'],
    ['100,001 separators', `${`${','.repeat(1000)}\n`.repeat(100)}4,14`, 101, 'more than 100000 separators'],
    [
      'aliases that multiply',
      ['l0: &l0 [1]', ...laughs].join('\n'),
      expect.any(Number),
      'more than 30000 values',
    ],
    ['an alias within itself', 'snakes: &a [*a]', 1, 'nested more than 16'],
    ['an alias of nothing', 'snakes: *a', 1, 'no anchor'],
    ['10,001 lines', `${'\n'.repeat(10_000)}4 14`, 10_001, 'more than 10000 lines'],
    ['a line of 2,001 characters', '4 14'.padStart(2001), 1, 'more than 2000 characters'],
    ['1,025 jumps', '4:14\n'.repeat(1025), 1025, 'more jumps than'],
  ])('refuses %s', (_, file, line, cause) => expectRefusal(file, line, cause));

  test('tells of 50 unread parts and counts the rest', () => {
    const { warnings } = read(`4 14\n${Array.from({ length: 60 }, (_, n) => `extra=${n}`).join('\n')}`);
    expect(warnings.slice(49)).toEqual([
      'Line 51: "extra=49" was not read.',
      '10 more parts of the file were not read.',
    ]);
  });
});
