import { GameIndex } from '../../src/games/storage/game-index.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService();
let host;
beforeAll(async () => (host = await service.newPlayer()));

const bot = { name: 'Robo', bot: true };
const brief = (turns) => turns.map(({ seat, kind, playedBy }) => `${seat} ${kind} ${playedBy}`);
const log = async (game) => (await service.read(`/games/${game.id}/turns?limit=1000`)).items;
const reaches = (game, expected) =>
  eventually(async () => {
    const now = await service.read(`/games/${game.id}`);
    expect(now).toMatchObject(expected);
    return now;
  });

describe('bots, skips and autopilot', () => {
  test('follow a turn in its answer', async () => {
    const game = await host.newGame({
      seats: [{ name: 'Ann' }, bot],
      board: { specials: [{ cell: 2, skipTurns: 1 }] },
      script: [2, 1, 3],
    });
    const { followUps, state } = await host.roll(game);
    expect(brief(followUps)).toEqual(['1 roll bot', '0 skip server', '1 roll bot']);
    expect(followUps[1].text).toBe('Ann had to skip a turn.');
    expect(state).toMatchObject({ currentSeat: 0, nextTurn: 5, cells: [2, 4] });
  });

  test('a bot in the first seat has played by the time the game is answered', async () => {
    expect(await host.newGame({ seats: [bot, { name: 'Ann' }] })).toMatchObject({
      currentSeat: 1,
      nextTurn: 2,
    });
  });

  test('a game of bots plays on past one commit, and across a restart', async () => {
    const game = await host.newGame({ seats: [bot, bot, bot], board: { size: 1000 }, script: [1] });
    expect(game).toMatchObject({ status: 'active', nextTurn: 201 });
    await service.restart();
    await reaches(game, { status: 'finished', winnerSeat: 0, cells: [1000, 999, 999] });
    expect(await service.read(`/games/${game.id}/audit`)).toEqual({
      valid: true,
      turnsChecked: 2998,
      problems: [],
    });
  });

  test('one commit holds at most 1,000 throws', async () => {
    const game = await host.newGame({
      seats: [bot, bot],
      board: { size: 1000 },
      script: [1],
      rules: { bonusRolls: [1], bonusLimit: 100 },
    });
    expect(game.cells).toEqual([500, 500]);
  });

  test('autopilot plays the turn in hand and later ones, until it is turned off', async () => {
    const game = await host.newGame({ script: [1] });
    const [ann, ben] = game.seats.map(({ token }) => service.as(token));
    expect((await ann.patch(`/games/${game.id}/seats/0`, { autopilot: true })).body).toMatchObject({
      currentSeat: 1,
      seats: [{ autopilot: true }, {}],
    });
    expect(brief((await ben.roll(game)).followUps)).toEqual(['0 roll autopilot']);
    await ann.patch(`/games/${game.id}/seats/0`, { autopilot: false }).expect(200);
    expect((await ben.roll(game)).followUps).toEqual([]);
  });

  test('a click that races the autopilot stores one turn', async () => {
    const other = await service.secondInstance();
    for (let round = 0; round < 10; round++) {
      const game = await host.newGame();
      const { token } = game.seats[0];
      const [click] = await Promise.all([
        service.as(token).post(`/games/${game.id}/turns`),
        other.as(token).patch(`/games/${game.id}/seats/0`, { autopilot: true }),
      ]);
      expect([outcome(click), ...brief(await log(game))]).toEqual(
        click.ok ? ['201', '0 roll player'] : ['409 not-your-turn', '0 roll autopilot'],
      );
    }
  });
});

describe('deadlines', () => {
  const HOUR = 3600;
  const three = [{ name: 'Ann' }, { name: 'Ben' }, { name: 'Cy' }];
  beforeAll(() => service.secondInstance());

  test('a missed one is played once, and the next seat gets a whole turn of time', async () => {
    const game = await host.newGame({ deadline: { seconds: HOUR } });
    expect(Date.parse(game.dueAt) - Date.parse(game.createdAt)).toBe(HOUR * 1000);
    service.clock.advance(10 * HOUR);

    const { dueAt } = await reaches(game, { currentSeat: 1 });
    const turns = await log(game);
    expect(brief(turns)).toEqual(['0 roll deadline']);
    expect(Date.parse(dueAt) - Date.parse(turns[0].playedAt)).toBe(HOUR * 1000);
  });

  test.each([
    ['roll', 'finish', Array(4).fill(['0 roll', '1 roll']).flat().slice(0, 7)],
    ['skip', 'last-seat', ['0 skip', '1 skip', '0 skip', '1 skip', '0 forfeit']],
    ['forfeit', 'last-seat', ['0 forfeit']],
  ])('a game that everyone abandons finishes by itself under onMiss %s', async (onMiss, endReason, turns) => {
    const game = await host.newGame({ board: { size: 4 }, script: [1], deadline: { seconds: HOUR, onMiss } });
    for (let played = 1; played <= turns.length; played++) {
      service.clock.advance(HOUR);
      await reaches(game, { nextTurn: played + 1 });
    }
    await reaches(game, { status: 'finished', endReason, dueAt: null });
    expect(brief(await log(game))).toEqual(turns.map((turn) => `${turn} deadline`));
    expect((await service.read(`/games/${game.id}/audit`)).valid).toBe(true);
  });

  test('players who race it get their turn or a 409, never a second roll', async () => {
    const games = await Promise.all(
      Array.from({ length: 20 }, () => host.newGame({ deadline: { seconds: HOUR } })),
    );
    service.clock.advance(HOUR);
    await Promise.all(
      games.map(async (game, index) => {
        // Half click before the scheduler has begun, and half once it is under way.
        if (index % 2 === 1) await reaches(games[1], { nextTurn: 2 });
        const click = await service.as(game.seats[0].token).post(`/games/${game.id}/turns`);
        expect([outcome(click), ...brief(await log(game))]).toEqual(
          click.ok ? ['201', '0 roll player'] : ['409 not-your-turn', '0 roll deadline'],
        );
      }),
    );
  });

  test("another seat's resignation leaves the clock running", async () => {
    const game = await host.newGame({ seats: three, deadline: { seconds: HOUR } });
    service.clock.advance(60);
    expect((await host.post(`/games/${game.id}/resign`, { seat: 2 })).body.dueAt).toBe(game.dueAt);
  });

  test('the turn in hand never falls due sooner, even if the deadline is lifted and put back', async () => {
    const game = await host.newGame({ deadline: { seconds: HOUR } });
    const dueAfter = async (deadline) =>
      (await host.patch(`/games/${game.id}`, { deadline }).expect(200)).body.dueAt;
    expect([await dueAfter({ seconds: 60 }), await dueAfter(null), await dueAfter({ seconds: 60 })]).toEqual([
      game.dueAt,
      null,
      game.dueAt,
    ]);
    const turn = await host.roll(game);
    expect(Date.parse(turn.state.dueAt) - Date.parse(turn.playedAt)).toBe(60_000);
    expect(Date.parse(await dueAfter({ seconds: HOUR }))).toBeGreaterThan(Date.parse(turn.state.dueAt));
  });

  test('games of bots that are behind do not keep one waiting', async () => {
    const [late, ...behind] = await Promise.all(Array.from({ length: 9 }, () => host.newGame()));
    const ids = behind.map(({ id }) => id);
    // So far ahead that the server leaves them alone, and only this test asks.
    await service.sql("UPDATE games SET wake_at = '2100-01-01' WHERE id::text = ANY ($1)", ids);
    await service.sql(
      "UPDATE games SET wake_at = '2100-01-02', due_at = '2100-01-02' WHERE id = $1::uuid",
      late.id,
    );

    const round = await service.provider(GameIndex).dueIds(new Date('2100-01-03'), 100);
    expect(round).toContain(late.id);
    expect(round.filter((id) => ids.includes(id))).toHaveLength(4);
  });

  test('one that is added to a stalled game moves it on', async () => {
    const game = await host.newGame();
    await host.patch(`/games/${game.id}`, { deadline: { seconds: HOUR, onMiss: 'forfeit' } }).expect(200);
    service.clock.advance(HOUR);
    await reaches(game, { status: 'finished', winnerSeat: 1 });
  });
});
