// npm run bench -- [--quick] [scenario…]. Exits with 1 if a target is missed. docs/performance.md has the method.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { startPostgres } from '../scripts/postgres.js';
import { readCommandLine } from './rig/command-line.js';
import { query } from './rig/database.js';
import { runParts } from './rig/report.js';
import { deadlines } from './scenarios/deadlines.js';
import { embedded } from './scenarios/embedded.js';
import { floor } from './scenarios/floor.js';
import { growth } from './scenarios/growth.js';
import { idle } from './scenarios/idle.js';
import { limits } from './scenarios/limits.js';
import { lateTurn, longestGame } from './scenarios/long-games.js';
import { mail } from './scenarios/mail.js';
import { memory } from './scenarios/memory.js';
import { race } from './scenarios/race.js';
import { streams } from './scenarios/streams.js';
import { turns } from './scenarios/turns.js';

const SCENARIOS = {
  turns,
  floor,
  'late-turn': lateTurn,
  streams,
  race,
  deadlines,
  mail,
  idle,
  'longest-game': longestGame,
  limits,
  embedded,
  memory,
  growth,
};

const { names, flag } = readCommandLine('bench', ['quick'], SCENARIOS);
if (!existsSync(new URL('node_modules/boardgame.io', import.meta.url))) {
  const options = { cwd: new URL('.', import.meta.url), stdio: 'inherit' };
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', options);
}

const postgres = await startPostgres();
const [{ settings }] = await query(
  postgres.url,
  `SELECT string_agg(name || ' ' || current_setting(name), ', ') AS settings FROM pg_settings
   WHERE name IN ('server_version', 'fsync', 'synchronous_commit', 'shared_buffers')`,
);
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
console.log(`PostgreSQL: ${settings}`);

await runParts(SCENARIOS, names, { postgres, quick: flag === 'quick' });
process.exit();
