import { readFileSync } from 'node:fs';
import { databaseFrom } from '../support/restore.js';
import { useService } from '../support/service.js';

const read = (name) => readFileSync(`test/fixtures/1.0.0/${name}`, 'utf8');
let database;
const service = useService(async () => (database = await databaseFrom(read('database.sql'))).env);
afterAll(() => database.drop());

test('a game from 1.0.0 has its start and end from its turns, and plays in rotation', async () => {
  for (const [name, { id }] of Object.entries(JSON.parse(read('keys.json')).games)) {
    const { turns, serverSeed } = JSON.parse(read(`records/${name}.json`));
    const game = await service.read(`/games/${id}`);
    expect(game).toMatchObject({ round: null, timeZone: 'UTC', rules: { turnsPerRound: null } });
    if (turns.length > 0) expect(game.startedAt).toBe(turns[0].kind === 'abort' ? null : turns[0].playedAt);
    if (serverSeed) expect(game.endedAt).toBe(turns.at(-1).playedAt);
    if (game.status === 'waiting') expect(game).toMatchObject({ startedAt: null, endedAt: null });
  }
  const unlisted = `SELECT id FROM games WHERE status = 'active' AND awaited_seats IS DISTINCT FROM ARRAY[current_seat]`;
  expect(await service.sql(unlisted)).toEqual([]);
});
