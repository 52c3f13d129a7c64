import { BUILT_IN_BOARDS, defaultSetup } from '../../src/engine/index.js';
import * as records from '../../src/record/index.js';

function abortedGame() {
  const serverSeed = '0f'.repeat(32);
  const setup = records.toRecordSetup({
    ...defaultSetup(BUILT_IN_BOARDS.get('standard')),
    gameId: 'game 🎲',
    engine: 1,
    seatCount: 2,
    commitment: records.commitmentOf(serverSeed),
  });
  const playedAt = '2025-03-01T09:00:00.000Z';
  const turn = {
    number: 1,
    seat: null,
    kind: 'abort',
    playedBy: 'host',
    clientSeed: null,
    playedAt,
    moves: [],
  };
  const turns = [{ ...turn, hash: records.turnHash(records.setupHash(setup), turn) }];
  return { format: records.RECORD_FORMAT, names: [], serverSeed, setup, turns };
}

test('a record with whole characters of any kind verifies', () => {
  expect(records.verifyRecord(records.readRecord(JSON.stringify(abortedGame()))).outcome).toBe('valid');
});

test.each([
  ['setup.gameId', (record) => (record.setup.gameId = '\ud800')],
  ['turns.0.clientSeed', (record) => (record.turns[0].clientSeed = 'a\udc00')],
  ['turns.0.playedAt', (record) => (record.turns[0].playedAt = '\ud800')],
])('half a character in %s makes a record unreadable', (path, spoil) => {
  const record = abortedGame();
  spoil(record);
  expect(() => records.readRecord(JSON.stringify(record))).toThrow(
    `at ${path}: The text has a lone surrogate`,
  );
});
