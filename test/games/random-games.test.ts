import fc from 'fast-check';
import { applyTurn, initialState, validateBoard } from '../../src/engine/index.js';
import { GameDraft } from '../../src/games/model/game-draft.js';
import { NOBODY, recordSetupOf } from '../../src/games/model/game.js';
import { newGame } from '../../src/games/model/new-game.js';
import {
  commitmentOf,
  readRecord,
  RECORD_FORMAT,
  setupHash,
  toRecordSetup,
  toRecordTurn,
  UnreadableRecord,
  verifyRecord,
} from '../../src/record/index.js';
import { quickBoard } from '../support/arbitraries.js';
import { runs } from '../support/runs.js';
import { useService } from '../support/service.js';

const anyGame = fc.record({
  board: quickBoard,
  bots: fc.array(fc.boolean(), { minLength: 1, maxLength: 4 }),
  /** Before which of the players' turns each seat resigns, if the game lasts that long. */
  resignations: fc.array(fc.nat(20), { minLength: 4, maxLength: 4 }),
  serverSeed: fc
    .uint8Array({ minLength: 32, maxLength: 32 })
    .map((bytes) => Buffer.from(bytes).toString('hex')),
});

/** Plays as the service does, with no database and a seed of the test's own. Seat 0 is always a player. */
function play({ board: input, bots, resignations, serverSeed }) {
  const now = new Date(0);
  const board = validateBoard(input).value;
  const occupants = bots.map((bot, seat) => ({
    ...NOBODY,
    name: 'Ann',
    accepted: true,
    kind: bot && seat > 0 ? 'bot' : 'guest',
  }));
  const made = newGame({ board, rules: board.rules, dice: board.dice, deadline: null }, occupants, now).game;
  let game = { ...made, id: 'game', serverSeed, commitment: commitmentOf(serverSeed) };
  game = { ...game, mix: game.commitment, lastHash: setupHash(recordSetupOf(game)) };

  const turns = [];
  for (let step = 0, serverHasMore = false; game.status === 'active'; step++) {
    const draft = new GameDraft(game, now);
    const leaving = game.state.pieces.findIndex(
      ({ status }, seat) => status === 'playing' && seat % 2 === 1 && resignations[seat] === step,
    );
    if (leaving >= 0) draft.play({ kind: 'resign', seat: leaving, playedBy: 'player' });
    else if (!serverHasMore)
      draft.play(
        { kind: 'roll', seat: game.state.currentSeat, playedBy: 'player' },
        { clientSeed: step % 2 ? `seed-${step}` : undefined },
      );
    const change = draft.finish();
    turns.push(...change.turns);
    [game, serverHasMore] = [change.game, change.wakeAt !== null];
  }
  return {
    game,
    turns,
    record: {
      format: RECORD_FORMAT,
      names: [],
      serverSeed,
      setup: toRecordSetup(recordSetupOf(game)),
      turns: turns.map(toRecordTurn),
    },
  };
}

function outcomeOf(record) {
  try {
    return verifyRecord(readRecord(JSON.stringify(record))).outcome;
  } catch (error) {
    if (error instanceof UnreadableRecord) return 'unreadable';
    throw error;
  }
}

test('every game ends, stays on the board, replays to its live state and verifies', () => {
  fc.assert(
    fc.property(anyGame, (input) => {
      const { game, turns, record } = play(input);
      const cells = turns.flatMap(({ moves }) => moves.map(({ toCell }) => toCell));
      expect(['finish', 'last-seat']).toContain(game.state.endReason);
      expect(cells.filter((cell) => cell < game.rules.startCell || cell > game.rules.winningCell)).toEqual(
        [],
      );
      expect(
        turns.reduce(
          (state, turn) => applyTurn(game.rules, state, turn),
          initialState(game.rules, game.seats.length),
        ),
      ).toEqual(game.state);
      expect(outcomeOf(record)).toBe('valid');
      expect(outcomeOf({ ...record, serverSeed: null })).toBe('incomplete');
      expect(outcomeOf({ ...record, turns: record.turns.slice(0, -1) })).toBe('incomplete');
    }),
    { seed: 2, numRuns: runs(200), endOnFailure: true },
  );
});

/** Every value in `holder`, as its parent and key. */
const leavesOf = (holder) =>
  Object.entries(holder).flatMap(([key, value]) =>
    value && typeof value === 'object' ? leavesOf(value) : [[holder, key]],
  );

function another(value) {
  if (typeof value === 'string')
    return (
      { roll: 'skip', player: 'bot', bot: 'player' }[value] ??
      value.slice(0, -1) + (value.endsWith('0') ? '1' : '0')
    );
  return typeof value === 'boolean' ? !value : (value ?? 0) + 1;
}

test('changing any one hashed value of a record fails verification', () => {
  fc.assert(
    fc.property(anyGame, (input) => {
      const record = JSON.parse(JSON.stringify(play(input).record));
      fc.pre(record.turns.length <= 12);
      for (const [holder, key] of [
        [record, 'serverSeed'],
        ...leavesOf(record.setup),
        ...leavesOf(record.turns),
      ]) {
        const original = holder[key];
        holder[key] = another(original);
        expect([key, outcomeOf(record)]).toEqual([key, expect.stringMatching(/^(invalid|unreadable)$/)]);
        holder[key] = original;
      }
    }),
    { seed: 3, numRuns: runs(25), endOnFailure: true },
  );
});

describe('through the service', () => {
  const service = useService();

  test('a stored board can be finished, and the stored rows replay, pass audit and verify', async () => {
    const host = await service.newPlayer();
    await fc.assert(
      fc.asyncProperty(quickBoard, fc.integer({ min: 1, max: 4 }), async (board, seats) => {
        const { id } = await host.newGame({
          board,
          seats: [{ name: 'Ann' }, ...Array(seats - 1).fill({ name: 'Robo', bot: true })],
        });
        await host.patch(`/games/${id}/seats/0`, { autopilot: true }).expect(200);
        // The stream closes when the game ends.
        await service.get(`/games/${id}/events`);

        const game = await service.read(`/games/${id}`);
        expect(game).toMatchObject({ ...(await service.read(`/games/${id}/replay`)), status: 'finished' });
        expect(await service.read(`/games/${id}/audit`)).toEqual({
          valid: true,
          turnsChecked: game.nextTurn - 1,
          problems: [],
        });
        expect(outcomeOf(await service.read(`/games/${id}/record`))).toBe('valid');
      }),
      { seed: 4, numRuns: runs(30), endOnFailure: true },
    );
  });
});
