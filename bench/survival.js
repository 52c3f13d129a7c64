// npm run survival -- [--short] [part…]. Exits with 1 if a check fails. docs/performance.md has the method.
import { startPostgres } from '../scripts/postgres.js';
import { readCommandLine } from './rig/command-line.js';
import { runParts } from './rig/report.js';
import { crashes, embeddedCrashes } from './survival/crashes.js';
import { outages, shutdown } from './survival/outages.js';
import { overload } from './survival/overload.js';

const PARTS = { crashes, outages, shutdown, overload, embedded: embeddedCrashes };

const { names, flagged: short } = readCommandLine('survival', 'short', PARTS);
await runParts(PARTS, names, { postgres: await startPostgres(), short });
process.exit();
