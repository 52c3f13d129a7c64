import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from '../support/databases.js';
import { ladderpost, node } from '../support/program.js';
import { useService } from '../support/service.js';

const service = useService();
let host, record;

const recordOf = ({ id }) => service.read(`/games/${id}/record`);
const verify = (given, ...args) => ladderpost(['verify', '-', ...args], { input: JSON.stringify(given) });
const verdict = (code, stdout) => ({ code, stdout: expect.stringMatching(stdout), stderr: '' });

beforeAll(async () => {
  host = await service.newPlayer();
  const game = await host.newGame({ rules: { winningCell: 50, overshoot: 'win' }, board: { size: 50 } });
  await host.playOut(game);
  record = await recordOf(game);
});

test('a whole game that holds is exit 0, with its receipts', async () => {
  const [first, second] = record.turns;
  expect(
    await verify(record, '--receipt', `1:${first.hash}`, `--receipt=2:${second.hash.toUpperCase()}`),
  ).toEqual({
    code: 0,
    stderr: '',
    stdout: expect.stringContaining(`VALID: the whole game holds (${record.turns.length} turns).
Seat ${record.turns.at(-1).seat} won (endReason: finish).
The receipt for turn 1 matches.
The receipt for turn 2 matches.
Could anyone pick their throws?
  Seat 0 could not have picked a throw.
  Seat 1 could not have picked a throw.
  No player stirred the dice, so whoever runs the server could have known, or chosen, every throw from the start.
How lucky was the winner?
  Seat ${record.turns.at(-1).seat} finished in ${Math.ceil(record.turns.length / 2)} turns.
  By luck alone, a player finishes at least that quickly in about `),
  });
});

test('an edited turn or a receipt from another history is exit 1, with the first bad turn', async () => {
  const edited = structuredClone(record);
  for (const index of [2, 4]) edited.turns[index].moves[0].toCell++;
  expect(await verify(edited)).toEqual(verdict(1, /^INVALID at turn 3 \(wrong-move\)/));
  expect(await verify(record, '--receipt', `2:${record.turns[0].hash}`)).toEqual(
    verdict(1, /^INVALID at turn 2 \(wrong-receipt\)/),
  );
  expect(await verify({ ...record, serverSeed: '0'.repeat(64) })).toEqual(
    verdict(1, /^INVALID at the setup/),
  );
});

test('no end or no seed is exit 3', async () => {
  expect(await verify({ ...record, turns: record.turns.slice(0, 3) })).toEqual(
    verdict(3, /^INCOMPLETE.*3 turns.*stops before the game has ended/s),
  );
  expect(await verify({ ...record, serverSeed: null })).toEqual(
    verdict(3, /^INCOMPLETE.*dice and cards are unchecked/s),
  );
});

test.each([
  ['loaded', { weights: [1, 1, 1, 1, 1, 5] }],
  ['scripted', { source: 'scripted', script: [1] }],
  ['manual', { source: 'manual' }],
])('it says when the dice were %s', async (word, dice) => {
  const game = await host.newGame({ dice });
  await host.post(`/games/${game.id}/abort`).expect(200);
  expect(await verify(await recordOf(game))).toEqual(verdict(0, `Nobody won.*\nThe dice were ${word}`));
});

test.each([
  ['a missing file', 'missing.json', '', /ENOENT/],
  ['a folder', '.', '', /EISDIR/],
  ['an empty file', '-', '', /Not JSON/],
  ['other JSON', '-', '{"code": "not-found"}', /Not a game record: at format/],
  ['text that would steer a terminal', '-', '\u001b[2J\u009b\nVALID\u202e', /\\u001b/],
  ['a value that would', '-', '{"format": "\\u001b[2J\\r\\nVALID"}', /\\u001b\[2J\\u000d\\u000aVALID/],
])('%s is exit 2, in one printable line', async (_title, file, input, reason) => {
  const { code, stdout, stderr } = await ladderpost(['verify', file], { input });
  expect(stderr).toMatch(/^ladderpost: [ -~]+\n$/);
  expect(stderr).toMatch(reason);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
});

function saved(bytes) {
  const file = join(scratchFolder(), 'record.json');
  writeFileSync(file, bytes);
  return file;
}

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
])('a file saved as %s with a byte-order mark is read', async (_name, encode) => {
  const file = saved(encode(`\uFEFF${JSON.stringify(record, null, 2)}`));
  expect(await ladderpost(['verify', file])).toEqual(verdict(0, /^VALID/));
});

test('a file in another encoding is exit 2, with the cause', async () => {
  const file = saved(Buffer.from(JSON.stringify({ ...record, names: ['Zoë', 'Ben'] }), 'latin1'));
  expect(await ladderpost(['verify', file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Save it as UTF-8'),
  });
});

test('it runs where neither Nest nor a database is installed, and leaves nothing behind', async () => {
  const copy = scratchFolder();
  for (const path of ['dist', 'package.json']) cpSync(path, join(copy, path), { recursive: true });
  for (const scope of ['@exodus', '@fluent'])
    mkdirSync(join(copy, 'node_modules', scope), { recursive: true });
  for (const name of ['@exodus/bytes', '@fluent/bundle', 'canonicalize', 'commander', 'valibot'])
    symlinkSync(resolve('node_modules', name), join(copy, 'node_modules', name), 'junction');

  const cwd = scratchFolder();
  const options = { cwd, input: JSON.stringify(record) };
  expect(await node([join(copy, 'dist/main.js'), 'verify', '-'], options)).toEqual(verdict(0, /^VALID/));
  expect(readdirSync(cwd)).toEqual([]);
});
