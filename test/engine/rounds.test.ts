import fc from 'fast-check';
import { seededRandom } from '../../src/analysis/random.js';
import {
  applyTurn,
  BUILT_IN_BOARDS,
  canStillWin,
  chasersAfter,
  decideTurn,
  initialState,
  LIMITS,
  missedTurnKind,
  narrate,
  roundOf,
  seatsToPlay,
  turnsOwed,
  validateSetup,
  winnerOf,
} from '../../src/engine/index.js';
import { quickBoard } from '../support/arbitraries.js';
import { setupOf } from '../support/engine.js';
import { playInAnyOrder } from '../support/rounds.js';

const NAMES = ['Ada', 'Ben', 'Cy'];
const [ADA, BEN, CY] = NAMES.keys();

/** Three turns a round on 20 cells. A roll of 1 creeps along, and a roll of 20 reaches the goal from anywhere. */
function gameOf({ seats = 3, specials = [], ...rules } = {}) {
  const setup = setupOf({
    size: 20,
    specials,
    dice: { faces: 20 },
    rules: { turnsPerRound: 3, overshoot: 'win', ...rules },
  });
  const game = {
    state: initialState(setup.rules, seats),
    turns: [],
    act(kind, seat, playedBy = 'player', roll = 1) {
      const turn = decideTurn(setup, game.state, { kind, seat, playedBy }, { draw: () => roll - 1 });
      if ('refused' in turn) return turn;
      game.state = applyTurn(setup.rules, game.state, turn);
      game.turns.push({ ...turn, chasers: chasersAfter(setup, game.state, turn) });
      return turn;
    },
    roll(seat, ...rolls) {
      for (const roll of rolls) expect(game.act('roll', seat, 'player', roll)).not.toHaveProperty('refused');
    },
    each: (question) => game.state.pieces.map((_, seat) => question(setup.rules, game.state, seat)),
    owed: () => game.each(turnsOwed),
    round: () => roundOf(setup.rules, game.state),
    result: () => [game.state.endReason, game.state.pieces.map(({ place }) => place)],
    story: () =>
      game.turns.map((turn) => narrate(turn, { names: NAMES, deck: [], pieces: game.state.pieces })),
  };
  return game;
}

test('seats play in any order, and the next round begins when nobody owes a turn', () => {
  const game = gameOf();
  game.roll(CY, 1, 1, 1);
  game.roll(ADA, 1);
  expect([game.round(), game.owed(), game.state.currentSeat]).toEqual([1, [2, 3, 0], ADA]);
  expect(game.act('roll', CY)).toEqual({
    refused: 'not-your-turn',
    reason: 'round-played',
    params: { seat: CY, round: 1, others: [ADA, BEN], count: 2 },
    detail: 'Seat 2 has no turn to play in round 1, which waits for seats 0 and 1.',
  });
  game.roll(ADA, 1, 1);
  expect(game.state.currentSeat).toBe(BEN);
  game.roll(BEN, 1, 1, 1);
  expect([game.round(), game.owed()]).toEqual([2, [3, 3, 3]]);
  expect(game.state.pieces.map(({ lastTurn }) => lastTurn)).toEqual([6, 9, 3]);
});

test('the next round also begins when the last seat that owes a turn leaves', () => {
  const game = gameOf({ turnsPerRound: 1 });
  game.roll(ADA, 1);
  game.roll(CY, 1);
  game.act('resign', BEN);
  expect([game.round(), game.owed()]).toEqual([2, [1, 0, 1]]);
});

test('a skipped turn counts as had, and the rest are skipped in the next round', () => {
  const game = gameOf({ seats: 1, specials: [{ cell: 2, skipTurns: 2 }] });
  game.roll(ADA, 1, 1);
  game.act('skip', ADA, 'server');
  expect([game.round(), game.owed(), game.act('roll', ADA).refused]).toEqual([2, [3], 'not-your-turn']);
});

describe('an arrival', () => {
  test('can be caught by an earlier seat in as many turns, and by a later seat in fewer', () => {
    const game = gameOf();
    game.roll(BEN, 1, 20);
    expect(game.turns[1].moves[0].effects).toEqual([{ type: 'goal', turns: 2, catchers: [ADA, CY] }]);
    expect(game.owed()).toEqual([2, 0, 1]);
    game.roll(CY, 1);
    expect([game.result(), game.each(canStillWin)]).toEqual([
      [null, [null, null, null]],
      [true, true, false],
    ]);
    game.roll(ADA, 1, 20);
    expect([game.result(), game.each(canStillWin)]).toEqual([
      ['finish', [1, null, null]],
      [true, false, false],
    ]);
  });

  test('that has been beaten cannot win, though the game goes on', () => {
    const game = gameOf();
    game.roll(ADA, 1, 1, 20);
    game.roll(CY, 1, 20);
    expect([game.each(canStillWin), game.owed()]).toEqual([
      [false, true, true],
      [0, 2, 0],
    ]);
  });

  test('cannot resign or be forfeited', () => {
    const game = gameOf();
    game.roll(CY, 20);
    expect(game.act('resign', CY).refused).toBe('seat-unavailable');
    expect(game.act('forfeit', CY, 'deadline').refused).toBe('not-your-turn');
  });

  test('is told as the winner by the turn that settles it, and by none before', () => {
    const game = gameOf();
    game.roll(CY, 20);
    game.roll(ADA, 1);
    game.act('skip', BEN, 'deadline');
    expect(game.story()).toEqual([
      'Cy rolled 20, moved to 20 and reached the goal in 1 turn. Ada and Ben can still catch Cy.',
      'Ada rolled 1 and moved to 1.',
      'Ben missed the deadline and lost a turn. Cy won.',
    ]);
  });
});

const all = { playUntil: 'all' };
const roll =
  (seat, ...rolls) =>
  (game) =>
    game.roll(seat, ...rolls);
const resign = (seat) => (game) => game.act('resign', seat);
const abort = (game) => game.act('abort', null, 'host');
const nearLimit = (game) => (game.state = { ...game.state, nextTurn: LIMITS.gameLength });

// prettier-ignore
test.each([
  ['nobody can catch the first seat', {}, [roll(ADA, 20)], 'finish', [1, null, null]],
  ['the only seat finishes', { seats: 1, ...all }, [roll(ADA, 1, 20)], 'finish', [1]],
  ['the only seat resigns', { seats: 1 }, [resign(ADA)], 'abandoned', [null]],
  ['all but one resign', {}, [resign(ADA), resign(CY)], 'last-seat', [null, 1, null]],
  ['seats that leave beat nobody', {}, [roll(CY, 20), resign(ADA), resign(BEN)], 'finish', [null, null, 1]],
  ['the last seat in play may still catch up', {}, [roll(CY, 20), resign(ADA)], null, [null, null, null]],
  ['an abort makes the best arrival the winner', {}, [roll(BEN, 1, 20), roll(CY, 20), abort], 'host', [null, null, 1]],
  ['so does the turn limit', {}, [nearLimit, roll(CY, 20)], 'turn-limit', [null, null, 1]],
  ['for places: an abort places the arrivals alone', all, [roll(BEN, 1, 20), roll(CY, 20), abort], 'host', [null, 2, 1]],
  ['for places: first is settled before second', all, [roll(BEN, 1, 20), roll(CY, 20), roll(ADA, 1)], null, [null, null, 1]],
  ['for places: the last seat fails to catch up', all, [roll(BEN, 1, 20), roll(CY, 20), roll(ADA, 1, 1)], 'last-seat', [3, 2, 1]],
  ['for places: the last seat catches up', all, [roll(BEN, 1, 20), roll(CY, 20), roll(ADA, 1, 20)], 'finish', [2, 3, 1]],
  ['for places: a seat that left has none', all, [roll(CY, 20), resign(BEN), roll(ADA, 1)], 'last-seat', [2, null, 1]],
])('%s', (_name, settings, steps, endReason, places) => {
  const game = gameOf(settings);
  for (const step of steps) step(game);
  expect(game.result()).toEqual([endReason, places]);
});

test('the skips of a round are one miss, and the third such round since a throw is a forfeit', () => {
  const game = gameOf({ seats: 1 });
  const missRound = () => {
    const [round, kinds] = [game.round(), []];
    while (!game.state.endReason && game.round() === round)
      kinds.push(game.act(missedTurnKind(game.state.pieces[ADA], 'skip'), ADA, 'deadline').kind);
    return kinds.join(' ');
  };
  expect([missRound(), missRound()]).toEqual(['skip skip skip', 'skip skip skip']);
  game.roll(ADA, 1);
  expect([missRound(), missRound(), missRound()]).toEqual(['skip skip', 'skip skip skip', 'forfeit']);
});

test.each([
  ['capture', { rules: { turnsPerRound: 2, capture: true } }],
  ['scripted dice', { rules: { turnsPerRound: 2 }, dice: { source: 'scripted', script: [1] } }],
])('rounds conflict with %s', (what, overrides) => {
  expect(validateSetup(BUILT_IN_BOARDS.get('standard'), overrides).faults).toEqual([
    {
      code: 'conflicting-settings',
      pointer: '/rules/turnsPerRound',
      detail: expect.stringContaining(what),
      reason: expect.stringMatching(/^rounds-with-/),
      params: {},
    },
  ]);
});

describe('rules from before rounds', () => {
  const standard = BUILT_IN_BOARDS.get('standard');
  const rules = { ...standard.rules };
  delete rules.turnsPerRound;

  test('mean rotation, with a state that has no new field', () => {
    const start = initialState(rules, 2);
    const action = { kind: 'roll', seat: 0, playedBy: 'player' };
    const state = applyTurn(
      rules,
      start,
      decideTurn({ ...standard, board: standard, rules }, start, action, { draw: () => 0 }),
    );
    expect(state.pieces[0]).toStrictEqual({
      cell: 1,
      status: 'playing',
      place: null,
      skipTurns: 0,
      misses: 0,
    });
    expect([seatsToPlay(rules, state), roundOf(rules, state)]).toEqual([[1], null]);
  });

  test('on a board do not keep a game from choosing rounds', () => {
    const { value } = validateSetup({ ...standard, rules }, { rules: { turnsPerRound: 4 } });
    expect(value.rules.turnsPerRound).toBe(4);
  });
});

test("in any order, rounds give the places that each seat's throws give in strict rotation", () => {
  const pace = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer(LIMITS.turnsPerRound));
  const sameResult = (board, turnsPerRound, seats, seed) => {
    const play = (rules) => {
      const order = seededRandom(`order ${seed}`);
      const draws = Array.from({ length: seats }, (_, seat) => seededRandom(`${seed} ${seat}`));
      const setup = setupOf({ ...board, rules: { ...board.rules, capture: false, ...rules } });
      const pickSeat = (owing) => owing[order(owing.length)];
      return { setup, states: playInAnyOrder(setup, seats, { pickSeat, drawOf: (seat) => draws[seat] }) };
    };
    const placesIn = ({ pieces }) => pieces.map(({ place }) => place);
    const inRotation = play({}).states.at(-1);
    const { setup, states } = play({ turnsPerRound });
    expect(placesIn(states.at(-1))).toEqual(placesIn(inRotation));

    // Nothing that was said on the way had to be taken back.
    const final = placesIn(inRotation);
    const isTrue = (state, index) =>
      placesIn(state).every((place, seat) => place === null || place === final[seat]) &&
      canStillWin(setup.rules, state, winnerOf(inRotation)) &&
      roundOf(setup.rules, state) >= roundOf(setup.rules, states[index - 1] ?? state);
    expect(states.every(isTrue)).toBe(true);
  };
  fc.assert(fc.property(quickBoard, pace, fc.integer({ min: 1, max: 6 }), fc.nat(), sameResult), {
    seed: 13,
    numRuns: 300,
  });
});
