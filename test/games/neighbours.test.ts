import { GameIndex } from '../../src/games/storage/game-index.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

/* One game, or one host, must not hold up the others. */

const service = useService({ QUOTA_GAMES_PER_DAY: '6', QUOTA_BOT_TURNS_PER_DAY: '250' });

const HOUR = 3600;
const bot = { name: 'Robo', bot: true };
const ENDLESS = { seats: [bot, bot], rules: { entryRolls: [6] }, script: [1] };
const reaches = (game, expected) =>
  eventually(async () => expect(await service.read(`/games/${game.id}`)).toMatchObject(expected));
const change = (game, assignment) =>
  service.sql(`UPDATE games SET ${assignment} WHERE id = $1::uuid`, game.id);

test('a game that cannot be read stops no deadline and no list', async () => {
  const host = await service.newPlayer();
  const make = () => host.newGame({ visibility: 'public', deadline: { seconds: HOUR, onMiss: 'forfeit' } });
  const [boardless, newer, damaged, sound] = [await make(), await make(), await make(), await make()];
  await change(boardless, `board_id = 'gone'`);
  await change(newer, 'engine = 9');
  await change(damaged, `pieces = '[]'`);
  service.clock.advance(HOUR);

  await reaches(sound, { status: 'finished' });
  for (const list of ['/games', '/players/me/games'])
    expect((await host.read(list)).items.map(({ id }) => id)).toEqual([sound.id]);
  expect((await service.get(`/games/${newer.id}`)).body.detail).toContain('engine version 9');
  await eventually(async () =>
    expect(await service.part(GameIndex).dueIds(service.clock.now(), 100)).toEqual([]),
  );
});

test("hosts take turns in the scheduler's queue", async () => {
  const [loud, quiet] = [await service.newPlayer(), await service.newPlayer()];
  // So far ahead that the server leaves them alone, and only this test asks.
  for (let count = 0; count < 5; count++)
    await change(await loud.newGame(), `wake_at = '2100-01-01', due_at = '2100-01-01'`);
  const late = await quiet.newGame();
  await change(late, `wake_at = '2100-01-02', due_at = '2100-01-02'`);
  await service.sql(`UPDATE games SET wake_at = NULL WHERE wake_at < '2099-01-01'`);
  expect(await service.part(GameIndex).dueIds(new Date('2100-01-03'), 2)).toContain(late.id);
});

test("past a host's allowance their bots wait for the next day, but no deadline does", async () => {
  const [host, other] = [await service.newPlayer(), await service.newPlayer()];
  const endless = await host.newGame(ENDLESS);
  await reaches(endless, { nextTurn: 251 });

  const timed = await host.newGame({ seats: [{ name: 'Ann' }, bot], deadline: { seconds: HOUR } });
  service.clock.advance(HOUR);
  await reaches(timed, { nextTurn: 2, currentSeat: 1, awaitedSeats: [], dueAt: null });
  expect((await other.newGame({ seats: [bot, { name: 'Ann' }] })).nextTurn).toBe(2);
  await reaches(endless, { nextTurn: 251 });

  await host.post(`/games/${endless.id}/abort`);
  service.clock.advance(23 * HOUR);
  await reaches(timed, { nextTurn: 3, awaitedSeats: [0] });
});

test('the quota of games is exact for requests at once, and a repeat by key spends none', async () => {
  const host = await service.newPlayer();
  const make = (key) => host.post('/games', { seats: [{ name: 'Ann' }] }).set('Idempotency-Key', key);
  for (let sent = 0; sent < 3; sent++) await make('first').expect(201);
  const answers = await Promise.all([...'abcdefg'].map(make));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 201, 429, 429]);
  await make('first').expect(201).expect('Idempotent-Replayed', 'true');
});

test("a host's games of one day are counted, rematches too", async () => {
  const host = await service.newPlayer();
  let game;
  for (let count = 0; count < 6; count++) game = await host.newGame();
  await host.post(`/games/${game.id}/abort`);
  expect(outcome(await host.post('/games', { seats: [{ name: 'Ann' }] }))).toBe('429 quota-exceeded');
  expect(outcome(await host.post(`/games/${game.id}/rematch`))).toBe('429 quota-exceeded');
  service.clock.advance(24 * HOUR);
  await host.post(`/games/${game.id}/rematch`).expect(201);
});
