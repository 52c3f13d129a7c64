import { ErasureService } from '../../src/accounts/index.js';
import { BanService, RemovalService } from '../../src/moderation/index.js';
import { Housekeeping } from '../../src/platform/housekeeping.js';
import { outcome } from '../support/client.js';
import { readEvents } from '../support/event-reader.js';
import { useService } from '../support/service.js';
import { tablesHolding } from '../support/tables.js';
import { newRace, reason } from './support.js';

const service = useService({
  RATE_LIMIT: '',
  RETENTION_DAYS: '30',
  QUOTA_RECIPIENT_PER_DAY: '1',
  INVITATIONS_NEED_ADDRESS: 'true',
});
const DAY = 86_400;

/** A player whose token has proved their address. */
async function confirmed(name, email) {
  const player = await service.newPlayer(name);
  await service.sql(
    'UPDATE players SET email = $2, email_confirmed_at = now() WHERE id = $1::uuid',
    player.id,
    email,
  );
  await service.sql('UPDATE tokens SET proved_email_version = 0 WHERE player_id = $1::uuid', player.id);
  return player;
}

/** A race in which one entrant has proof waiting. */
async function underWay(host, { name = 'Spring', text = 'Proof', entrant = { name: 'Eve' } } = {}) {
  const race = await newRace(host, { name, gate: 'approval' });
  const eve = await race.add(entrant);
  await eve.roll().expect(201);
  await eve.send({ text }).expect(201);
  return { race, eve };
}

describe('under the default limits', () => {
  test("100 pupils at one address join and play within a minute, and one's guessing shuts nobody out", async () => {
    const host = await service.newPlayer();
    const [race, unknown] = [await newRace(host, { gate: 'answer' }), await newRace(host)];
    const find = (code) => service.get(`/races?joinCode=${code}`);
    await find(race.joinCode).expect(200);
    const guesses = await Promise.all(Array.from({ length: 25 }, (_, n) => find(`0000${n}`)));
    expect(guesses.map(reason).sort()).toEqual([
      ...Array(20).fill('404 no-such-join-code'),
      ...Array(5).fill('429 too-many-wrong-codes'),
    ]);
    expect([await find(unknown.joinCode), await unknown.knock('Sly')].map(({ status }) => status)).toEqual([
      429, 429,
    ]);

    const pupil = async (n) => {
      for (const path of [
        `/races?joinCode=${race.joinCode}`,
        race.path,
        `/boards/${race.boardId}`,
        `/boards/${race.boardId}/image.svg`,
      ])
        await service.get(path).expect(200);
      const me = await race.join(`Pupil ${n}`);
      await me.roll().expect(201);
      await me.send({ answer: 'lima' }).expect(201);
    };
    for (let row = 0; row < 100; row += 20)
      await Promise.all(Array.from({ length: 20 }, (_, n) => pupil(row + n)));
    expect((await race.standings()).filter(({ tasksDone }) => tasksDone === 1)).toHaveLength(100);
    expect((await host.read('/players/me/games')).items).toEqual([]);
    service.clock.advance(60);
    await find(unknown.joinCode).expect(200);
  });

  test('an address counts as an invitation', async () => {
    const add = async (host) =>
      host.post(`${(await newRace(host)).path}/entrants`, { name: 'Nan', email: 'nan@example.org' });
    const host = await confirmed('Hal', 'hal@example.org');
    const answers = [await add(await service.newPlayer()), await add(host), await add(host)];
    expect(answers.map(reason)).toEqual(['403 host-address-unconfirmed', '201', '429 quota-recipient']);
  });
});

test("an export has the host's races with no secret, and an entrant's own tries", async () => {
  const [host, reader] = [
    await confirmed('Hal', 'hal2@example.org'),
    await confirmed('Rae', 'rae@example.org'),
  ];
  const { race, eve } = await underWay(host, { entrant: { name: 'Rae', email: 'rae@example.org' } });
  const [hosts, readers] = [await host.read('/players/me/export'), await reader.read('/players/me/export')];
  const submissions = [{ text: 'Proof' }];
  expect(hosts).toMatchObject({
    games: [],
    races: [{ id: race.id, standings: [{ name: 'Rae' }], submissions }],
  });
  expect(readers).toMatchObject({ games: [{ id: eve.gameId, submissions }], races: [] });
  expect(JSON.stringify(hosts)).not.toMatch(new RegExp(`${race.joinCode}|lp[ms]_|rae@`));
});

test("erasing an address takes the entrant's name and proof", async () => {
  const entrant = { name: 'Zebedee', email: 'zeb@example.org' };
  const { race } = await underWay(await confirmed('Hal', 'hal3@example.org'), {
    entrant,
    text: 'Zebedee read it',
  });
  expect(await tablesHolding(service, 'Zebedee')).toEqual(['seats', 'submissions']);
  await service.part(ErasureService).eraseAddress(entrant.email);
  expect([await tablesHolding(service, 'Zebedee'), await race.standings()]).toEqual([[], []]);
});

test("a host's erasure ends their races, and leaves only the places", async () => {
  const host = await service.newPlayer();
  const { race, eve } = await underWay(host, { name: 'Xanadu', text: 'Xanadu proof' });
  await host.delete('/players/me').expect(204);
  for (const text of ['Xanadu', host.id, race.moderatorToken])
    expect(await tablesHolding(service, text)).toEqual([]);
  expect(await eve.me()).toMatchObject({ raceStatus: 'finished', place: 1, task: null });
  expect(await service.read(eve.game)).toMatchObject({ deadline: null, serverSeed: expect.any(String) });
});

test("a ban ends the host's races, and the tokens that they have seen", async () => {
  const host = await service.newPlayer();
  const { race, eve } = await underWay(host);
  await service.part(BanService).ban(host.id);
  expect((await service.read(race.path)).status).toBe('finished');
  const answers = [
    await eve.roll(),
    await race.moderator.get(`${race.path}/submissions`),
    await race.knock('Bob'),
  ];
  expect(answers.map(outcome)).toEqual(['401 unauthenticated', '401 unauthenticated', '403 forbidden']);
});

test('removing a race takes its games and ends its streams, and only then can its board go', async () => {
  const removals = service.part(RemovalService);
  const { race, eve } = await underWay(await service.newPlayer());
  await removals.removeGame((await race.join('Spam')).gameId);
  expect(await race.standings()).toMatchObject([{ name: 'Eve' }]);
  await expect(removals.removeBoard(race.boardId)).rejects.toThrow(race.id);
  const stream = await readEvents(`${service.url()}${race.path}/events`);
  await removals.removeRace(race.id);
  await stream.closed;
  await removals.removeBoard(race.boardId);
  for (const id of [race.id, eve.id, eve.gameId]) expect(await tablesHolding(service, id)).toEqual([]);
});

test("RETENTION_DAYS counts from the race's end, even for those who finished early", async () => {
  const host = await service.newPlayer();
  const race = await newRace(host, { script: [5] });
  const [eve] = [await race.join(), await race.join('Slow')];
  await eve.roll();
  await eve.roll();
  const afterDays = async (days) => {
    service.clock.advance(days * DAY);
    while (await service.part(Housekeeping).sweep());
    return [(await service.get(race.path)).status, (await service.get(eve.game)).status];
  };
  expect(await afterDays(31)).toEqual([200, 200]);
  await host.post(`${race.path}/end`).expect(200);
  expect([await afterDays(29), await afterDays(2)]).toEqual([
    [200, 200],
    [404, 404],
  ]);
});

test.each([
  ['a sure step', { size: 4, dice: { faces: 2, weights: [1, 0] } }, [1, 4], 2],
  ['a throw that cannot land', { size: 4, dice: { faces: 2 } }, [3], 5 / 8],
  [
    'turns that are skipped',
    { size: 4, dice: { faces: 2 }, specials: [{ cell: 1, skipTurns: 3 }] },
    [1],
    1 / 2,
  ],
  ['a snake back to the same cell', { size: 5, dice: { faces: 2 }, jumps: [{ from: 3, to: 2 }] }, [2], 2],
])('the tasks that a finish takes, with %s', async (_, board, cells, meanTasks) => {
  const labels = cells.map((cell) => ({ cell, text: 'Read' }));
  const { body } = await service.post('/boards/analysis', { board: { ...board, labels } }).expect(200);
  expect(body.meanTasks).toBeCloseTo(meanTasks, 9);
});

test('a game that cannot be read holds up neither its race nor a ban of its host', async () => {
  const host = await service.newPlayer();
  const race = await newRace(host, { waiting: true });
  const [damaged, eve] = [await race.join('Dan'), await race.join('Eve')];
  const games = [await host.newGame(), await host.newGame(), await host.newGame()];
  await service.tamper(`UPDATE games SET pieces = '[]' WHERE id IN ('${damaged.gameId}', '${games[1].id}')`);

  await host.post(`${race.path}/start`).expect(200);
  await eve.roll().expect(201);
  await service.part(BanService).ban(host.id);
  for (const id of [eve.gameId, games[0].id, games[2].id])
    expect((await service.read(`/games/${id}`)).status).toBe('aborted');
});
