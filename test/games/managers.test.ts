import { BoardsService } from '../../src/boards/index.js';
import {
  declareGameEvents,
  GameEditor,
  GameManagers,
  NOBODY,
  playOwedTurns,
  seatTokenOf,
} from '../../src/games/index.js';
import { Problem } from '../../src/platform/index.js';
import { phrase } from '../../src/words/index.js';
import { outcome } from '../support/client.js';
import { useEventLog } from '../support/events.js';
import { useService } from '../support/service.js';

const service = useService({ QUOTA_GAMES_PER_DAY: '1' });
const events = useEventLog(service);

declareGameEvents({ 'toll.paid': { to: 'host', description: 'A toll was paid.' } });

/** A whole module above `games`: each roll opens a toll, which must be paid before the next. */
class Tolls {
  constructor(managers) {
    this.games = managers.add('tolls', (draft) => this.review(draft));
  }

  review(draft) {
    const roll = draft.turns.find(({ kind }) => kind === 'roll');
    if (!roll) return undefined;
    if (this.games.stateOf(draft.game).owes) throw new Problem('forbidden', phrase('host-only'));
    this.games.setState(draft, { owes: true });
    return note(`opened on ${roll.toCell}`);
  }

  async enter(host, alongside = note('entered')) {
    const boards = service.part(BoardsService);
    const board = await boards.forNewGame('standard');
    const setup = await boards.setUp(board, { dice: { source: 'scripted', script: [2, 1] } });
    const details = { name: null, visibility: 'unlisted', metadata: {}, timeZone: 'UTC', deadline: null };
    const plan = { hostId: host.id, hostListens: true, boardId: 'standard', board, ...setup, ...details };
    const entrant = { ...NOBODY, kind: 'guest', name: 'Eve', externalId: 'E1', accepted: true };
    const game = await this.games.create(plan, [entrant], { owes: false }, alongside);
    return { game, path: `/games/${game.id}`, eve: service.as(seatTokenOf(game, game.seats[0])) };
  }

  pay({ id }) {
    return this.games.change(id, null, (draft) => {
      if (!this.games.stateOf(draft.game).owes) return undefined;
      this.games.setState(draft, { owes: false });
      draft.announce({ type: 'toll.paid', seat: 0, about: { coins: 3 } });
      return note('paid');
    });
  }

  end({ id }) {
    return this.games.change(id, null, (draft) =>
      draft.play({ kind: 'abort', seat: null, playedBy: 'host' }),
    );
  }
}

const note = (what) => (transaction, game) =>
  transaction.$executeRaw`INSERT INTO tolls (game_id, what) VALUES (${game.id}::uuid, ${what})`;
const notesOf = async ({ id }) =>
  (await service.sql('SELECT what FROM tolls WHERE game_id = $1::uuid ORDER BY id', id)).map(
    ({ what }) => what.split(' ')[0],
  );

let host, tolls;
beforeAll(async () => {
  await service.sql(
    'CREATE TABLE tolls (id serial, game_id uuid REFERENCES games ON DELETE CASCADE, what text)',
  );
  host = await service.newPlayer();
  await service.sql("UPDATE players SET channels = '{mail}'");
  tolls = new Tolls(service.part(GameManagers));
});

test("its games use no quota, and are in none of their host's lists", async () => {
  await tolls.enter(host);
  await tolls.enter(host);
  const own = await host.newGame();
  const listed = async (query) => (await host.read(`/players/me/games${query}`)).items.map(({ id }) => id);
  expect([await listed(''), await listed('?awaiting=true'), await listed('?externalId=E1')]).toEqual([
    [own.id],
    [own.id],
    [],
  ]);
});

test('a game is made with its rows or not at all', async () => {
  const before = await service.sql('SELECT id FROM games ORDER BY id');
  await expect(tolls.enter(host, () => Promise.reject(new Error('Full')))).rejects.toThrow('Full');
  expect(await service.sql('SELECT id FROM games ORDER BY id')).toEqual(before);
});

test('it adds rows to a turn, refuses the next however it comes, and changes the game once', async () => {
  const { game, path, eve } = await tolls.enter(host);
  const taps = await Promise.all([eve, eve, host].map((who) => who.post(`${path}/turns`)));
  // A tap that read the game before the first was stored is stale, and a later one meets the toll.
  const refused = expect.stringMatching(/^(403 forbidden|409 stale-turn)$/);
  expect(taps.map(outcome).sort()).toEqual(['201', refused, refused]);
  expect(outcome(await eve.post(`${path}/turns`))).toBe('403 forbidden');
  await expect(
    service.part(GameEditor).change(game.id, (draft) => playOwedTurns(draft, 0)),
  ).rejects.toMatchObject({ code: 'forbidden' });

  await Promise.all([tolls.pay(game), tolls.pay(game)]);
  await host.roll(game, { externalId: 'E1' });
  expect(await notesOf(game)).toEqual(['entered', 'opened', 'paid', 'opened']);
  await events.expect(game, 'toll.paid', [{ seat: 0, about: { coins: 3 } }]);
  expect(JSON.stringify(await eve.read(path))).not.toContain('owes');
});

test('nobody else changes or ends its game, and its own end shows the seed', async () => {
  const { game, path, eve } = await tolls.enter(host);
  await eve.roll(game);
  const answers = [
    await eve.post(`${path}/resign`),
    await eve.post(`${path}/pause`, { until: '2099-01-01' }),
    await eve.patch(`${path}/seats/0`, { autopilot: true }),
    await eve.delete(`${path}/seats/0`),
    await host.patch(path, { visibility: 'public' }),
    await host.post(`${path}/abort`),
  ];
  await tolls.end(game);
  answers.push(await eve.post(`${path}/rematch`));
  expect(answers.map(outcome)).toEqual(Array(7).fill('409 game-managed'));
  expect(await service.read(path)).toMatchObject({ status: 'aborted', serverSeed: game.serverSeed });
  expect((await service.read(`${path}/audit`)).valid).toBe(true);
});

test('it cannot change a game that is not its own', async () => {
  const ordinary = await (await service.newPlayer()).newGame();
  await expect(tolls.end(ordinary)).rejects.toMatchObject({ code: 'not-found' });
});
