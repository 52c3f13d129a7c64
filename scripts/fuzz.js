/*
 * npm run fuzz -- importer|verifier [--seconds N] [--seed N]
 *
 * Each case is made from its own seed alone, so `--seed N --seconds 0` runs a failed case again.
 */
import { parseArgs } from 'node:util';
import { Random } from './fuzz/random.js';

const TARGETS = ['importer', 'verifier'];
const MOST_CPU_MS = 2000;
const MOST_SHOWN = 10;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '60' }, seed: { type: 'string', default: '1' } },
});
const [target] = positionals;
const [seconds, firstSeed] = [Number(values.seconds), Number(values.seed)];
if (!TARGETS.includes(target) || !(seconds >= 0) || !Number.isInteger(firstSeed)) {
  console.error(`Usage: npm run fuzz -- ${TARGETS.join('|')} [--seconds N] [--seed N]`);
  process.exit(2);
}

const { runCase } = await import(`./fuzz/${target}.js`);
const outcomes = {};
const failures = new Set();
let slowest = 0;

/** Runs the code under test. Processor time is counted, so that a busy machine fails no case. */
function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  const ms = (user + system) / 1000;
  slowest = Math.max(slowest, ms);
  if (ms > MOST_CPU_MS) throw new Error(`An input took ${Math.round(ms)} ms`);
  return result;
}

const end = Date.now() + seconds * 1000;
let seed = firstSeed;
do {
  let outcome;
  try {
    outcome = runCase(new Random(seed), timed);
  } catch (error) {
    outcome = 'FAILED';
    const kind = error.message.split('\n')[0].replace(/\d+/g, 'N');
    if (!failures.has(kind) && failures.size < MOST_SHOWN) console.error(`Seed ${seed}:`, error.stack);
    failures.add(kind);
  }
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  seed++;
} while (Date.now() < end);

console.table(Object.fromEntries(Object.entries(outcomes).sort()));
const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(
  `${seed - firstSeed} cases; slowest input ${Math.round(slowest)} ms; peak memory ${megabytes} MB`,
);
process.exitCode = failures.size > 0 ? 1 : 0;
