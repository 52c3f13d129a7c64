import { readRecord, verifyRecord } from '../../src/record/index.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService();
let host;
beforeAll(async () => (host = await service.newPlayer()));

const HOUR = 3600;
const guests = (count) => ['Ann', 'Ben', 'Cy', 'Di'].slice(0, count).map((name) => ({ name }));
const bot = { name: 'Robo', bot: true };
/** Every throw is a 1, with no script. */
const ONES = { faces: 2, weights: [1, 0] };
const brief = (turns) => turns.map(({ seat, kind, playedBy }) => `${seat} ${kind} ${playedBy}`);
const log = async (game) => (await service.read(`/games/${game.id}/turns?limit=1000`)).items;
const reaches = (game, expected) =>
  eventually(async () => expect(await service.read(`/games/${game.id}`)).toMatchObject(expected));

async function table({ rules = {}, ...more } = {}) {
  const game = await host.newGame({
    seats: guests(3),
    board: {},
    dice: ONES,
    rules: { turnsPerRound: 3, ...rules },
    ...more,
  });
  return { game, seats: game.seats.map(({ token }) => service.as(token)), turns: `/games/${game.id}/turns` };
}

test('a seat plays all that it owes, in any order, and never into the next round', async () => {
  const { game, seats, turns } = await table();
  expect(game).toMatchObject({ round: 1, awaitedSeats: [0, 1, 2], currentSeat: 0 });

  const played = await seats[2].roll(game, { clientSeed: 'cy' });
  expect([played, ...played.followUps]).toMatchObject([
    { number: 1, seat: 2, playedBy: 'player', clientSeed: 'cy' },
    { number: 2, seat: 2, playedBy: 'player', clientSeed: null },
    { number: 3, seat: 2, playedBy: 'player', clientSeed: null },
  ]);
  expect(played.state).toMatchObject({ round: 1, awaitedSeats: [0, 1], cells: [0, 0, 3] });
  expect(outcome(await seats[2].post(turns))).toBe('409 not-your-turn');

  await seats[1].roll(game);
  const last = await seats[0].roll(game);
  expect(last.followUps).toHaveLength(2);
  expect(last.state).toMatchObject({ round: 2, awaitedSeats: [0, 1, 2], cells: [3, 3, 3] });
});

test("currentSeat is the caller's own awaited seat, in a game, a refusal and a list", async () => {
  const ben = await service.newPlayer('Ben');
  const { game, turns } = await table({ seats: [{ name: 'Ann' }, { playerId: ben.id }] });
  await ben.post(`/games/${game.id}/accept`).expect(200);
  const awaiting = async () => (await ben.read('/players/me/games?awaiting=true')).items;

  expect((await service.read(`/games/${game.id}`)).currentSeat).toBe(0);
  expect(await awaiting()).toMatchObject([{ id: game.id, currentSeat: 1 }]);
  expect((await ben.post(turns, { expectedTurn: 2 })).body).toMatchObject({
    code: 'stale-turn',
    state: { currentSeat: 1 },
  });
  expect((await ben.roll(game)).state.currentSeat).toBe(0);
  expect(await awaiting()).toEqual([]);
});

test('all seats posting at one instant succeed, and a second tap does not', async () => {
  const { seats, turns } = await table({ seats: guests(4) });
  const tapAll = async () =>
    (await Promise.all(seats.map((seat) => seat.post(turns, { expectedTurn: 1 })))).map(outcome);
  expect(await tapAll()).toEqual(Array(4).fill('201'));
  expect(await tapAll()).toEqual(Array(4).fill('409 stale-turn'));
});

test("a host's second tap does not play the next guest", async () => {
  const { game, turns } = await table();
  await host.roll(game, { expectedTurn: 1 });
  expect(outcome(await host.post(turns, { expectedTurn: 1 }))).toBe('409 stale-turn');
  expect(await host.roll(game, { expectedTurn: 4 })).toMatchObject({ seat: 1 });
});

test('a repeat by key gets the same turns and state, after the game has moved on', async () => {
  const { game, seats, turns } = await table();
  const send = () => seats[1].post(turns).set('Idempotency-Key', 'once');
  const { body } = await send();
  await seats[0].roll(game);
  expect((await send()).body).toEqual(body);
});

test('manual dice play one turn at a time', async () => {
  const { game, seats } = await table({ dice: { source: 'manual' } });
  expect(await seats[1].roll(game, { throws: [[3]] })).toMatchObject({
    followUps: [],
    state: { awaitedSeats: [0, 1, 2] },
  });
  expect((await service.read(`/games/${game.id}`)).seats.map(({ turnsOwed }) => turnsOwed)).toEqual([
    3, 2, 3,
  ]);
});

test('bots and skips play as soon as they are due', async () => {
  const { game, seats } = await table({
    seats: [{ name: 'Ann' }, bot],
    board: { specials: [{ cell: 1, skipTurns: 1 }], edges: 'open' },
  });
  expect(game).toMatchObject({ nextTurn: 4, awaitedSeats: [0], currentSeat: 0 });
  expect(brief((await seats[0].roll(game)).followUps)).toEqual([
    '0 skip server',
    '0 roll player',
    ...Array(3).fill('1 roll bot'),
  ]);
});

test("one seat's turns of a round share a commit, whatever its limit", async () => {
  const { game } = await table({ seats: [bot, bot], board: { size: 1000 }, rules: { turnsPerRound: 7 } });
  expect(game.nextTurn - 1).toBe(196);
  await host.post(`/games/${game.id}/abort`);

  const long = await table({
    seats: [bot, bot],
    board: { size: 1000 },
    rules: { turnsPerRound: 20, bonusRolls: [2], bonusLimit: 100 },
  });
  expect(long.game.cells).toEqual([20, 0]);
  await host.post(`/games/${long.game.id}/abort`);
});

test('whoever presses first, the earlier seat wins a tie, and nobody has won before that', async () => {
  const { game, seats } = await table({ board: { size: 4 }, rules: { turnsPerRound: 5 } });
  const arrival = await seats[1].roll(game);
  expect(arrival.state).toMatchObject({ status: 'active', winnerSeat: null, places: [null, null, null] });
  expect(arrival.followUps.at(-1).text).not.toMatch(/\bwon\b/);
  expect(outcome(await seats[1].post(`/games/${game.id}/resign`))).toBe('409 seat-unavailable');

  expect((await seats[2].roll(game)).followUps).toHaveLength(2);
  expect((await service.read(`/games/${game.id}`)).seats.map(({ canWin }) => canWin)).toEqual([
    true,
    true,
    false,
  ]);
  expect((await seats[0].roll(game)).state).toMatchObject({ status: 'finished', winnerSeat: 0 });

  const record = readRecord((await service.get(`/games/${game.id}/record`)).text);
  expect([record.setup.engine, verifyRecord(record).outcome]).toEqual([2, 'valid']);
  expect((await service.read(`/games/${game.id}/audit`)).valid).toBe(true);

  const rematch = (await host.post(`/games/${game.id}/rematch`)).body;
  expect((await service.read(`/games/${rematch.id}/record`)).setup.engine).toBe(2);
});

describe('a deadline covers the round', () => {
  test('it runs on while seats play, and rolls for each that still owes', async () => {
    const { game, seats } = await table({ deadline: { seconds: HOUR } });
    service.clock.advance(60);
    expect((await seats[1].roll(game)).state.dueAt).toBe(game.dueAt);
    service.clock.advance(HOUR);
    await reaches(game, { round: 2 });
    expect(brief(await log(game)).slice(3)).toEqual([
      ...Array(3).fill('0 roll deadline'),
      ...Array(3).fill('2 roll deadline'),
    ]);
    await host.post(`/games/${game.id}/abort`);
  });

  test('a round of skips is one miss, and the third is a forfeit', async () => {
    const { game } = await table({
      seats: guests(2),
      rules: { turnsPerRound: 2 },
      deadline: { seconds: HOUR, onMiss: 'skip' },
    });
    for (const nextTurn of [5, 9]) {
      service.clock.advance(HOUR);
      await reaches(game, { nextTurn });
    }
    await host.roll(game, { seat: 1 });
    service.clock.advance(HOUR);
    await reaches(game, { nextTurn: 12 });
    const round = ['0 skip', '0 skip', '1 skip', '1 skip'].map((turn) => `${turn} deadline`);
    expect(brief(await log(game))).toEqual([
      ...round,
      ...round,
      '1 roll player',
      '1 roll player',
      '0 forfeit deadline',
    ]);
    await reaches(game, { status: 'finished', winnerSeat: 1, endReason: 'last-seat' });
  });
});
