// npm run survival -- [--short | --long] [part…]. Exits with 1 if a check fails. docs/performance.md has the method.
import { startPostgres } from '../scripts/postgres.js';
import { readCommandLine } from './rig/command-line.js';
import { runParts } from './rig/report.js';
import { crashes, embeddedCrashes } from './survival/crashes.js';
import { neighbour } from './survival/neighbour.js';
import { outages, shutdown } from './survival/outages.js';
import { overload } from './survival/overload.js';

const PARTS = { crashes, outages, shutdown, overload, neighbour, embedded: embeddedCrashes };

const { names, flag } = readCommandLine('survival', ['short', 'long'], PARTS);
await runParts(PARTS, names, {
  postgres: await startPostgres(),
  short: flag === 'short',
  long: flag === 'long',
});
process.exit();
