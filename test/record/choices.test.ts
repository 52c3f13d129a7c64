import { finishChance } from '../../src/analysis/index.js';
import { applyTurn, decideTurn, initialState, validateBoard, validateSetup } from '../../src/engine/index.js';
import { sha256 } from '../../src/record/digest.js';
import * as records from '../../src/record/index.js';
import { FIRST_LINKS, hashedOver } from '../../src/record/seed-chain.js';
import { english } from '../../src/words/index.js';

const SERVER_SEED = '0f'.repeat(32);
const setupOf = (size, settings = {}) => validateSetup(validateBoard({ size }).value, settings).value;

/**
 * Plays two seats. A step is a seat and what it does: `a1` and `a2` send links of the chain a, `-` no seed, and a
 * capital lets Autopilot or the Deadline roll.
 */
function recordOf(steps, settings = {}, size = 1000) {
  const engine = settings.rules?.turnsPerRound ? 2 : 1;
  const commitment = records.commitmentOf(SERVER_SEED);
  const setup = records.toRecordSetup({
    ...setupOf(size, settings),
    gameId: 'g',
    engine,
    seatCount: 2,
    commitment,
  });
  let [state, mix, hash] = [initialState(setup.rules, 2), commitment, records.setupHash(setup)];
  const turns = steps.split(' ').map(([seat, what, link]) => {
    const clientSeed = link ? hashedOver(what, 9 - link) : null;
    const playedBy = { A: 'autopilot', D: 'deadline' }[what] ?? 'player';
    mix = records.nextMix(mix, clientSeed);
    const reported = setup.dice.source === 'manual' ? [[1]] : undefined;
    const draw = records.fairDraws(SERVER_SEED, mix);
    const played = decideTurn(
      setup,
      state,
      { kind: 'roll', seat: Number(seat), playedBy },
      { draw, reported },
    );
    const turn = { ...played, clientSeed, playedAt: '2025-03-01T09:00:00.000Z' };
    state = applyTurn(setup.rules, state, played);
    hash = records.turnHash(hash, turn);
    return { ...turn, hash };
  });
  return { format: records.RECORD_FORMAT, names: [], serverSeed: SERVER_SEED, setup, turns };
}

const ROUNDS = { rules: { turnsPerRound: 2 } };

// prettier-ignore
test.each([
  ['each seat sends its next link', '0a1 1b1 0a2 1b2 0a3', {}, [[], []]],
  ['nobody sends a seed', '0- 1- 0- 1-', {}, [[], []]],
  ['a new chain', '0a1 1b1 0c1 1b2 0c2', {}, [[3], []]],
  ['a link that is passed over, and one that is sent twice', '0a1 1b1 0a3 1b1', {}, [[3], [4]]],
  ["another seat's next link", '0a1 1b1 0b2', {}, [[3], []]],
  ['no seed after one, and then the next link', '0a1 1- 0- 1- 0a2', {}, [[3], []]],
  ['a first seed after the first roll', '0- 1- 0a1 1- 0a2', {}, [[3], []]],
  ['rolls by autopilot and a deadline, before and within a chain', '0D 1b1 0a1 1A 0a2 1b2', {}, [[], []]],
  ['the follow-ups of rounds', '0a1 0- 1b1 1- 1b2 1- 0a2 0-', ROUNDS, [[], []]],
  ['no seed for a new round, straight after the last', '0a1 0- 1b1 1- 1- 1-', ROUNDS, [[], [5]]],
  ['a seed on a follow-up, which no honest server stores', '0a1 0a2', ROUNDS, [[2], []]],
  ["a follow-up after another seat's turn", '0a1 1b1 0-', ROUNDS, [[3], []]],
  ['real dice, which come a turn at a time', '0a1 0a2 1b1 1-', { ...ROUNDS, dice: { source: 'manual' } }, [[], [4]]],
])('free turns: %s', (_name, steps, settings, freeTurns) => {
  expect(records.verifyRecord(recordOf(steps, settings)).freeTurns).toEqual(freeTurns);
});

function said(record) {
  const remarks = records.remarksOn(record, records.verifyRecord(record), ['Ann', 'Ben'], finishChance);
  return english.sayAll(remarks.flatMap(({ sentences }) => sentences));
}

// prettier-ignore
test.each([
  ['bound seats', recordOf('0a1 1b1 0a2'), /^Ann could not have picked a throw after their first roll\. Ben could not.*A first roll is always a choice.*Only someone/, /No other|does not mean/],
  ['a free seat', recordOf('0a1 1b1 0c1'), /^Ann could have picked their throw on 1 turn.*Ben could not.*does not mean that anyone took it/, /Ann could not/],
  ['a seat that alone sends seeds', recordOf('0a1 1- 0a2'), /Ben could not have picked a throw\..*after the first roll of Ann/, /roll of Ben/],
  ["seeds only before a seat's first", recordOf('0a1 1b1 0D 1b2'), /after the first roll of Ben.*Ann missed the deadline for 1 turn/, /roll of Ann/],
  ['no seeds', recordOf('0- 1A'), /No player stirred the dice.*Autopilot played 1 turn for Ben/, /first roll/],
  ['rounds', recordOf('0a1 0-', ROUNDS), /their order changes the throws/, /could have picked/],
  ['unchecked dice', { ...recordOf('0a1 1b1 0c1'), serverSeed: null }, /Ann could have picked/, /could not/],
  ['real dice', recordOf('0a1', { dice: { source: 'manual' } }), /^The dice were manual/, /pick/],
  ['a win', recordOf('0-', { dice: { weights: [0, 0, 0, 1, 0, 0] } }, 4), /loaded.*Ann finished in 1 turn\..*100% of games/, /1 game in/],
  ['a win under capture', recordOf('0-', { dice: { weights: [0, 0, 0, 1, 0, 0] }, rules: { capture: true } }, 4), /loaded/, /finished/],
])('what is said of %s', (_name, record, present, absent) => {
  expect(said(record)).toMatch(present);
  expect(said(record)).not.toMatch(absent);
});

test('the chance of a finish counts the quicker ones too', () => {
  // From every cell of these six, exactly one face finishes.
  expect(finishChance(setupOf(6), 3)).toBeCloseTo(1 - (5 / 6) ** 3, 14);
  expect([1, 2].map((turns) => finishChance(setupOf(12), turns))).toEqual([0, expect.closeTo(1 / 36, 14)]);
  expect(finishChance(setupOf(6), 10_001)).toBeNull();
});

test('a chain of seeds outlasts the longest game, and refuses a seed that is not its own', () => {
  const secret = 'a secret that nobody can guess';
  const next = records.bindSeeds(secret);
  const sentAfter = (rolls) => next(hashedOver(secret, 100_000 + FIRST_LINKS - rolls + 1));
  expect(sha256(next(next()))).toBe(next(null));
  for (const rolls of [FIRST_LINKS, FIRST_LINKS + 1, 100_000])
    expect(hashedOver(sentAfter(rolls), rolls)).toBe(next());
  expect(() => next('from-a-mail')).toThrow('was not made from this secret');
  expect(() => records.bindSeeds('short')).toThrow('could be guessed');
});

const HASH = 'ab12'.repeat(16);
test.each([
  [` 7:${HASH.toUpperCase()}\n`, 7],
  [`Your receipt: 12:${HASH}.`, 12],
  [`https://example.org/replay/1-2?receipt=0%3A${HASH}`, 0],
  [`7:${HASH.slice(0, 30)}\n ${HASH.slice(30)}`, 7],
  [`7:${HASH.slice(1)}`, null],
  [`7:${HASH}0`, null],
  [`-7:${HASH}`, null],
  [HASH, null],
])('the receipt in %j is for turn %s', (text, turn) => {
  expect(records.receiptIn(text)).toEqual(turn === null ? null : { turn, hash: HASH });
});
