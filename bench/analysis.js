// Run `npm run build` first. Exits with 1 if a target is missed.
import { randomInt } from 'node:crypto';
import { analyze, generateBoard } from '../dist/analysis/index.js';
import {
  applyTurn,
  BUILT_IN_BOARDS,
  decideTurn,
  defaultSetup,
  initialState,
  validateBoard,
} from '../dist/engine/index.js';

const GAMES = 100_000;

function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

function medianOf(runs, work) {
  return Array.from({ length: runs }, () => timed(work)).sort((a, b) => a.ms - b.ms)[Math.floor(runs / 2)];
}

/** Games of one seat, the cheapest kind, with no hashing and nothing stored. Gives their mean length. */
function play(setup) {
  const action = { kind: 'roll', seat: 0, playedBy: 'bot' };
  const chance = { draw: (total) => randomInt(total) };
  let turns = 0;
  for (let game = 0; game < GAMES; game++) {
    for (let state = initialState(setup.rules, 1); !state.endReason; turns++)
      state = applyTurn(setup.rules, state, decideTurn(setup, state, action, chance));
  }
  return turns / GAMES;
}

function report(what, { ms }, remark) {
  console.log(`${what.padEnd(52)}${ms.toFixed(1).padStart(9)} ms  ${remark}`);
}

function verdict(isMet, target) {
  if (!isMet) process.exitCode = 1;
  console.log(`${isMet ? 'met' : 'MISSED'}: ${target}\n`);
}

function outcomeOf({ refused, meanTurns, distribution }) {
  return refused ?? `mean ${meanTurns.toFixed(3)}, ${distribution.length} turns listed`;
}

const standard = defaultSetup(BUILT_IN_BOARDS.get('standard'));
const analysed = medianOf(21, () => analyze(standard));
const played = timed(() => play(standard));
report('standard, analysed (median of 21)', analysed, outcomeOf(analysed.result));
report(`standard, ${GAMES} games played`, played, `mean ${played.result.toFixed(3)}`);
verdict(played.ms >= 50 * analysed.ms, `at least 50 times faster (${Math.round(played.ms / analysed.ms)})`);

const large = (difficulty) => generateBoard({ size: 1024, seed: 'bench', difficulty });
const largeWith = (difficulty, settings) =>
  defaultSetup(validateBoard({ ...large(difficulty), ...settings }).value);

const withBonus = ['medium', 'hard'].map((difficulty) => {
  const setup = largeWith(difficulty, { rules: { bonusRolls: [6] } });
  const run = medianOf(5, () => analyze(setup));
  report(`1,024 cells, ${difficulty}, bonus on six (median of 5)`, run, outcomeOf(run.result));
  return run;
});
verdict(
  withBonus.every(({ ms, result }) => ms < 1000 && !result.refused),
  'under a second',
);

const widest = { count: 6, faces: 100 };
for (const [what, settings] of Object.entries({
  'sixes up to 100 throws': { rules: { bonusRolls: [6], bonusLimit: 100, onBonusLimit: 'forfeit-turn' } },
  'six dice of 100 faces': { dice: widest, rules: { overshoot: 'win' } },
  'those, with doubles up to 100 throws': {
    dice: widest,
    rules: { overshoot: 'bounce', bonusOnDoubles: true, bonusLimit: 100 },
  },
})) {
  const setup = largeWith('hard', settings);
  const run = timed(() => analyze(setup));
  report(`1,024 cells, ${what}`, run, outcomeOf(run.result));
}
console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
