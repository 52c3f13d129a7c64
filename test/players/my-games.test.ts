import { parse } from 'csv-parse/sync';
import { selectMyGameIds } from '../../src/accounts/my-games/my-games.repository.js';
import { useService } from '../support/service.js';

const service = useService();
const games = {};
let club, member, boardId, lastWeek;

const [ann, ben] = [
  { name: 'Ann', externalId: 'U1' },
  { name: '=Ben;+1', externalId: 'U 2&' },
];

beforeAll(async () => {
  [club, member] = [await service.newPlayer('Club'), await service.newPlayer('Zoë')];
  boardId = (await club.post('/boards', { size: 4, columns: 2, jumps: [] }).expect(201)).body.id;
  const short = { boardId, script: [4] };
  games.old = await club.newGame({ ...short, seats: [ann, ben], metadata: { league: 'a', 'x.y': '1' } });
  await club.playOut(games.old);
  service.clock.advance(8 * 86_400);
  lastWeek = new Date(service.clock.now() - 7 * 86_400_000).toISOString();

  const seats = [{ playerId: member.id, externalId: 'U3' }, ann];
  games.recent = await club.newGame({ ...short, name: 'Final', seats, metadata: { league: 'b' } });
  await member.post(`/games/${games.recent.id}/accept`).expect(200);
  await member.roll(games.recent);
  games.inPlay = await club.newGame({ seats: [ben], metadata: { league: 'a' } });
  games.stopped = await club.newGame();
  await club.post(`/games/${games.stopped.id}/abort`).expect(200);
  games.others = await (
    await service.newPlayer()
  ).newGame({ ...short, seats: [ann], metadata: { league: 'a' } });
});

const list = async (player, query) =>
  (await player.read(`/players/me/games?${query}`)).items.map(({ id }) =>
    Object.keys(games).find((name) => games[name].id === id),
  );

describe('my games', () => {
  test.each([
    ['externalId=U1', ['recent', 'old']],
    ['externalId=U+2%26&status=active', ['inPlay']],
    ['externalId=U+2%26&awaiting=true', ['inPlay']],
    ['externalId=U1&awaiting=true', []],
    ['externalId=U1&metadata.league=a', ['old']],
    ['externalId=', []],
    ['boardId=standard', ['stopped', 'inPlay']],
    ['metadata.league=a', ['inPlay', 'old']],
    ['metadata[league]=a&metadata.x.y=1', ['old']],
    ['metadata=league%3Da&metadata=x.y=1', ['old']],
    ['metadata.league=', []],
    ['metadata.__proto__=a', []],
    ['endedSince=2000-01-01', ['stopped', 'recent', 'old']],
    ['endedSince=2000-01-01T09:00:00+02:00&status=finished', ['recent', 'old']],
    ['endedSince=9999-01-01', []],
    ['awaiting=true&status=finished', []],
  ])('?%s gives %j', async (query, expected) => {
    expect(await list(club, query)).toEqual(expected);
  });

  test('are filtered before they are cut into pages', async () => {
    const query = `boardId=${boardId.toUpperCase()}&limit=1`;
    const { next } = await club.read(`/players/me/games?${query}`);
    expect([await list(club, query), await list(club, `${query}&after=${next}`)]).toEqual([
      ['recent'],
      ['old'],
    ]);
    expect(await list(club, `endedSince=${lastWeek}`)).toEqual(['stopped', 'recent']);
  });

  test('are filtered for whoever sits in them too, but not by externalId', async () => {
    expect(await list(member, `metadata.league=b&boardId=${boardId}&endedSince=${lastWeek}`)).toEqual([
      'recent',
    ]);
    for (const query of ['metadata.league=a', 'externalId=U3', 'externalId=U1'])
      expect(await list(member, query)).toEqual([]);
  });

  test.each([
    ['endedSince=yesterday', '/endedSince'],
    ['endedSince=2026-02-30', '/endedSince'],
    ['endedSince=0000-01-01', '/endedSince'],
    ['metadata=a', '/metadata'],
    ['metadata.a=1&metadata.a=2', '/metadata'],
    ['metadata.a=%00', '/metadata/a'],
    ['externalId=%00', '/externalId'],
    ['league=a', '/league'],
  ])('?%s is refused at %s', async (query, pointer) => {
    for (const route of ['games', 'results.csv'])
      expect((await club.get(`/players/me/${route}?${query}`).expect(422)).body.errors[0].pointer).toBe(
        pointer,
      );
  });
});

describe('results.csv', () => {
  async function results(player, query = '') {
    const { text } = await player
      .get(`/players/me/results.csv?${query}`)
      .expect('content-type', /^text\/csv/);
    return parse(text, { bom: true, columns: true });
  }

  test('has a row for each seat of each ended game, in which names stay text', async () => {
    const rows = await results(club);
    expect(rows.map((row) => [row.status, row.name, row.external_id, row.place, row.won])).toEqual([
      ['aborted', 'Ann', '', '', '0'],
      ['aborted', 'Ben', '', '', '0'],
      ['finished', 'Zoë', 'U3', '1', '1'],
      ['finished', 'Ann', 'U1', '', '0'],
      ['finished', 'Ann', 'U1', '1', '1'],
      ['finished', "'=Ben;'+1", 'U 2&', '', '0'],
    ]);
    const { id, startedAt, endedAt } = await club.read(`/games/${games.recent.id}`);
    expect(rows[2]).toMatchObject({
      game_id: id,
      game_name: 'Final',
      player_id: member.id,
      started_at: startedAt,
      ended_at: endedAt,
    });
  });

  test("takes the list's filters, and shows externalId to the host alone", async () => {
    expect((await results(club, 'metadata.league=a')).map((row) => row.game_id)).toEqual([
      games.old.id,
      games.old.id,
    ]);
    expect(await results(club, 'status=active')).toEqual([]);
    expect((await results(member)).map((row) => [row.name, row.external_id])).toEqual([
      ['Zoë', ''],
      ['Ann', ''],
    ]);
  });
});

describe('with thousands of games', () => {
  /** Copies the game `old` with its seats, for a host. */
  async function copyOldGame(host, changes) {
    const id = `md5($2 || n)`;
    const from = 'generate_series(1, 1000) n';
    await service.sql(
      `INSERT INTO games SELECT copy.* FROM games, ${from},
         jsonb_populate_record(games, jsonb_build_object('id', ${id}, 'host_id', $2::text) || $3::jsonb) copy
       WHERE games.id = $1::uuid`,
      games.old.id,
      host.id,
      JSON.stringify(changes),
    );
    await service.sql(
      `INSERT INTO seats SELECT copy.* FROM seats, ${from},
         jsonb_populate_record(seats, jsonb_build_object('game_id', ${id}, 'external_host_id', $2::text) || $3::jsonb) copy
       WHERE seats.game_id = $1::uuid`,
      games.old.id,
      host.id,
      JSON.stringify(changes),
    );
  }

  const rowsRead = ({ Plans = [], ...node }) =>
    (node['Relation Name']
      ? (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops']
      : 0) + Plans.map(rowsRead).reduce((sum, rows) => sum + rows, 0);

  /** How many rows the club's search by each filter reads. */
  async function costs() {
    await service.sql('ANALYZE');
    const filters = [
      { externalId: 'U1' },
      { boardId },
      { metadata: { league: 'a' } },
      { endedSince: lastWeek },
    ];
    const found = [];
    for (const filter of filters) {
      const { text, values } = selectMyGameIds(
        { id: club.id, provedEmail: 'club@example.org' },
        { limit: 100, ...filter },
      );
      const [explained] = await service.sql(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, ...values);
      found.push(rowsRead(explained['QUERY PLAN'][0].Plan));
    }
    return found;
  }

  test("a search reads none of another host's matches", async () => {
    await copyOldGame(await service.newPlayer(), { ended_at: service.clock.now() });
    expect(Math.max(...(await costs()))).toBeLessThanOrEqual(4);
  });

  test("a search for something rare reads none of the host's other games", async () => {
    await service.sql(
      "UPDATE games SET ended_at = '2001-01-01' WHERE ended_at IS NOT NULL AND host_id <> $1::uuid",
      club.id,
    );
    await copyOldGame(club, { board_id: 'milton-bradley', metadata: { league: 'z' }, external_id: 'U9' });
    // The two seats with that externalId each look up their game, to leave out those that a module manages.
    expect(await costs()).toEqual([4, 2, 2, 2]);
  });

  test('results.csv has each game once', async () => {
    const { text } = await club.get('/players/me/results.csv?externalId=U9').expect(200);
    const ids = parse(text, { bom: true, columns: true }).map((row) => row.game_id);
    expect([ids.length, new Set(ids).size]).toEqual([2000, 1000]);
  });
});

test('every externalId is erased with its host', async () => {
  const host = await service.newPlayer();
  await host.newGame({ seats: [{ name: 'Ann', externalId: 'only-here' }] });
  const held = () =>
    service.sql(
      "SELECT 1 FROM seats WHERE external_id = 'only-here' OR external_host_id = $1::uuid",
      host.id,
    );
  expect(await held()).toHaveLength(1);
  await host.delete('/players/me').expect(204);
  expect(await held()).toEqual([]);
});
