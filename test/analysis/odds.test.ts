import { winChances } from '../../src/analysis/index.js';
import { seededRandom } from '../../src/analysis/random.js';
import { initialState, winnerOf } from '../../src/engine/index.js';
import { MILTON_BRADLEY, playOut, setupOf, sum } from './boards.js';

/** On four cells, every throw wins with chance 1/6. */
const tiny = setupOf({ size: 4 });

function stateOf(pieces, changes = {}) {
  const start = initialState(tiny.rules, pieces.length);
  return { ...start, pieces: pieces.map((piece) => ({ ...start.pieces[0], ...piece })), ...changes };
}

const over = (endReason) => ({ currentSeat: null, endReason });
const first = { status: 'finished', place: 1, cell: 4 };

test.each([
  ['the seat to play has the edge', stateOf([{}, {}]), [6 / 11, 5 / 11]],
  ['whichever seat that is', stateOf([{}, {}], { currentSeat: 1 }), [5 / 11, 6 / 11]],
  ['a turn to skip hands it over', stateOf([{ skipTurns: 1 }, {}]), [5 / 11, 6 / 11]],
  ['two cost a round more', stateOf([{ skipTurns: 2 }, {}]), [25 / 66, 41 / 66]],
  [
    'a seat that left has no chance',
    stateOf([{}, { status: 'left' }, {}], { currentSeat: 2 }),
    [5 / 11, 0, 6 / 11],
  ],
  ['a lone seat cannot lose', stateOf([{}]), [1]],
  ['first place is settled while the rest play on', stateOf([{}, first, {}]), [0, 1, 0]],
  ['a finished game has its winner', stateOf([{}, first], over('finish')), [0, 1]],
  ['nobody wins an aborted game', stateOf([{}, {}], over('host')), [0, 0]],
  ['not even a lone seat', stateOf([{}], over('host')), [0]],
])('%s', (_, state, chances) => {
  expect(winChances(tiny, [state])).toEqual({
    byState: [chances.map((chance) => expect.closeTo(chance, 10))],
    notes: [],
  });
});

test('all the states of a game at once give what each gives alone', () => {
  const setup = setupOf({ ...MILTON_BRADLEY, specials: [{ cell: 40, skipTurns: 2 }] });
  const states = playOut(setup, seededRandom('a game'), initialState(setup.rules, 4));
  const { byState } = winChances(setup, states);

  expect(byState).toEqual(states.map((state) => winChances(setup, [state]).byState[0]));
  for (const chances of byState) expect(sum(chances)).toBeCloseTo(1, 10);
  expect(byState.at(-1)[winnerOf(states.at(-1))]).toBe(1);
});

test('chances are null under capture', () => {
  expect(winChances(setupOf({ rules: { capture: true } }), [stateOf([{}, {}])])).toEqual({
    byState: [null],
    notes: [expect.stringContaining('capture')],
  });
});

test('chances are null when the game may outlast the rounds that are followed', () => {
  const setup = setupOf({ size: 4, dice: { faces: 2, weights: [1, 1_000_000] } });
  expect(
    winChances(setup, [stateOf([{ cell: 3 }, { cell: 3 }]), stateOf([first, {}], over('finish'))]),
  ).toEqual({
    byState: [null, [1, 0]],
    notes: [expect.stringContaining('10,000')],
  });
});

test('work past the budget is refused', () => {
  const rules = { overshoot: 'bounce', bonusOnDoubles: true, bonusLimit: 100 };
  const setup = setupOf({ size: 1024, dice: { count: 6, faces: 100 }, rules });
  expect(winChances(setup, [stateOf([{}, {}])])).toMatchObject({ refused: 'too-complex' });
});
