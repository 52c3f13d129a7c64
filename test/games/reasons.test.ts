import { GameQueries, seatTokenOf } from '../../src/games/index.js';
import { outcome } from '../support/client.js';
import { readEvents } from '../support/event-reader.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService();
const DAY = 86_400;

/** A host with no seat, and the guests Ann and Ben. */
async function table(more = {}) {
  const host = await service.newPlayer('Hana');
  const game = await host.newGame(more);
  const [ann, ben] = game.seats.map(({ token }) => service.as(token));
  const path = `/games/${game.id}`;
  const pause = (who, days, reason) => {
    const until = new Date(service.clock.now().getTime() + days * DAY * 1000);
    return who.post(`${path}/pause`, { until, reason });
  };
  const texts = async () => (await service.read(`${path}/turns`)).items.map(({ text }) => text);
  return { host, game, ann, ben, path, pause, texts };
}

describe('the reason for a pause', () => {
  test('is for the table alone, in the game, its stream and lists, and holds no token', async () => {
    const { host, game, ann, ben, path, pause } = await table({ visibility: 'public' });
    const stranger = await service.newPlayer();
    const [seated, watching] = await Promise.all(
      [ben, stranger].map(({ token }) =>
        readEvents(`${service.url()}${path}/events`, { authorization: `Bearer ${token}` }),
      ),
    );
    await pause(ann, 3, `In hospital ${game.seats[0].token}`).expect(200);

    const reasons = [];
    for (const reader of [host, ben, stranger, service]) reasons.push((await reader.read(path)).pauseReason);
    expect(reasons).toEqual(['In hospital […]', 'In hospital […]', undefined, undefined]);
    await eventually(() =>
      expect([seated, watching].map((stream) => stream.of('game').at(-1)?.pausedBy)).toEqual([0, 0]),
    );
    expect(seated.of('game').at(-1).pauseReason).toBe('In hospital […]');
    const seenByOthers = [
      watching.events,
      await stranger.read('/games'),
      await service.read(`${path}/record`),
    ];
    expect(JSON.stringify(seenByOthers)).not.toContain('hospital');
    expect((await host.read('/players/me/games')).items[0].pauseReason).toBe('In hospital […]');
    for (const stream of [seated, watching]) stream.close();
  });

  test('stays with its author, and the days that are left are shown', async () => {
    const { host, ann, pause } = await table();
    expect(outcome(await pause(ann, 3, 'x'.repeat(101)))).toBe('422 invalid-request');
    await pause(ann, 3, 'Away').expect(200);
    const { body } = await pause(ann, 4).expect(200);
    expect([body.pauseReason, Math.round(body.pauseSecondsLeft / DAY)]).toEqual(['Away', 10]);
    expect((await pause(host, 2, 'Not so long')).body.errors[0].reason).toBe('pause-reason-not-yours');
    const taken = (await pause(host, 9)).body;
    expect([taken.pausedBy, taken.pauseReason, taken.pauseSecondsLeft]).toEqual([null, undefined, 60 * DAY]);
  });

  test.each([
    ['a seat', 'ann', (path) => `${path}/seats/0`],
    ['the host', 'host', () => '/players/me'],
  ])('is erased with %s', async (_, author, erasure) => {
    const made = await table({ seats: ['Ann', 'Ben', 'Cy'].map((name) => ({ name })) });
    await made.pause(made[author], 3, 'Away').expect(200);
    await made[author].delete(erasure(made.path)).expect(204);
    const { pause } = await service.part(GameQueries).require(made.game.id);
    expect(pause).toMatchObject({ until: expect.any(Date), reason: null });
  });
});

test('a guest whom the host takes out did not resign, and the game still passes audit', async () => {
  const { host, ann, path, texts } = await table({ seats: ['Ann', 'Ben', 'Cy'].map((name) => ({ name })) });
  expect(outcome(await ann.post(`${path}/resign`, { onBehalf: true }))).toBe('422 invalid-request');
  await host.post(`${path}/resign`, { seat: 1, onBehalf: true }).expect(200);
  const { body } = await ann.post(`${path}/resign`).expect(200);
  expect(body.seats.map(({ leftBecause }) => leftBecause)).toEqual(['resigned', 'taken-out', undefined]);
  expect(await texts()).toEqual(['The host took Ben out of the game.', 'Ann resigned.']);
  expect((await service.read(`${path}/audit`)).valid).toBe(true);
});

test('a seat that misses three deadlines in a row is said to be out for that', async () => {
  const { ben, game, path, texts } = await table({ deadline: { seconds: 3600, onMiss: 'skip' } });
  for (const miss of [1, 2, 3]) {
    if (miss > 1) await ben.roll(game);
    service.clock.advance(3601);
    await eventually(async () => expect((await service.read(path)).nextTurn).toBe(2 * miss));
  }
  expect((await texts()).at(-1)).toBe('Ann missed three deadlines in a row and is out of the game.');
  expect((await service.read(path)).seats[0].leftBecause).toBe('misses');
});

test('only a seat that could get there is said to catch, and a tie is explained', async () => {
  const { host, game, path, texts } = await table({
    seats: ['Ann', 'Ben', 'Cy'].map((name) => ({ name })),
    board: { size: 12, dice: { source: 'manual' } },
    rules: { turnsPerRound: 2, bonusRolls: [] },
  });
  const play = async (...goes) => {
    for (const [seat, face] of goes) await host.roll(game, { seat, throws: [[face]] });
  };
  await play([0, 6], [1, 1], [2, 6], [2, 6]);
  expect((await service.read(path)).seats.map(({ canWin }) => canWin)).toEqual([true, false, true]);
  await play([0, 6]);
  expect((await texts()).slice(-2)).toEqual([
    'Cy rolled 6, moved to 12 and reached the goal in 2 turns. Ann can still catch Cy.',
    expect.stringContaining('Ann won. Cy reached the goal before Ann, but both took 2 turns'),
  ]);
  expect((await service.read(`${path}/audit`)).valid).toBe(true);
});

test('a host names the guest who wrote at a shared screen, and nobody writes as another', async () => {
  const { host, ann, path } = await table();
  expect((await host.post(`${path}/messages`, { text: 'Hi', seat: 1 })).body.seat).toBe(1);
  expect(outcome(await ann.post(`${path}/messages`, { text: 'Hi', seat: 1 }))).toBe('403 forbidden');
});

test('unlisting a public game does not show who was invited, as a game that was never public does', async () => {
  const seats = [{ name: 'Ann' }, { name: 'Gran', email: 'gran@example.org' }];
  const names = [];
  for (const visibility of ['public', 'unlisted']) {
    const { host, game, path } = await table({ seats, visibility });
    await host.patch(path, { visibility: 'unlisted' }).expect(200);
    const stored = await service.part(GameQueries).require(game.id);
    for (const reader of [service, service.as(seatTokenOf(stored, stored.seats[1]))])
      names.push((await reader.read(path)).seats[1].name);
  }
  expect(names).toEqual([null, 'Gran', 'Gran', 'Gran']);
});
