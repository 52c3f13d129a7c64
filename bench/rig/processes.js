import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../scripts/postgres.js';
import { withConnection } from './connection.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MS_IN_TICK = 10;

const scratch = mkdtempSync(join(tmpdir(), 'ladderpost-bench-'));
const children = new Set();

process.once('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** Removed when this process exits. */
export const scratchFolder = () => mkdtempSync(join(scratch, 'run-'));

/** Starts a Node program that listens on PORT, with its log in a file, and waits until `readyPath` answers. */
export async function startProgram(script, env, readyPath) {
  const port = env.PORT ?? (await freePort());
  const logFile = join(scratchFolder(), 'log');
  const log = openSync(logFile, 'w');
  const child = spawn(process.execPath, [join(ROOT, script)], {
    env: { NODE_ENV: 'production', NODE_OPTIONS: process.env.SERVER_NODE_OPTIONS, ...env, PORT: port },
    stdio: ['ignore', log, 'inherit'],
  });
  closeSync(log);
  children.add(child);
  const exited = once(child, 'exit').finally(() => children.delete(child));

  const answers = (connection) => connection.json('GET', readyPath).then(Boolean, () => false);
  await until(`${script} starts`, 90, () => {
    if (!children.has(child)) throw new Error(`${script} ended as it started.`);
    return withConnection(port, answers);
  });

  return {
    port,
    pid: child.pid,
    logFile,
    isRunning: () => children.has(child),
    /** Gives the exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

const OUT_OF_REACH = {
  RATE_LIMIT: 1e9,
  QUOTA_PLAYERS_PER_HOUR: 1e9,
  QUOTA_GAMES_PER_DAY: 1e9,
  QUOTA_BOARDS_PER_DAY: 1e9,
  QUOTA_BOT_TURNS_PER_DAY: 1e9,
};

/** An instance as it ships, logging every request. The rate limiter and the quotas count, against limits out of reach. */
export function startLadderpost(env) {
  const mail = env.SMTP_URL && { PUBLIC_URL: 'https://games.example.org', INVITATIONS_NEED_ADDRESS: false };
  const settings = { ...OUT_OF_REACH, ...mail, DATA_DIR: scratchFolder(), ...env };
  return startProgram('dist/main.js', settings, '/health/ready');
}

/** Waits for a condition, and gives the seconds that took. */
export async function until(what, seconds, isSo, everyMs = 50) {
  const start = performance.now();
  while (!(await isSo())) {
    if (performance.now() - start > seconds * 1000)
      throw new Error(`Waited ${seconds} s in vain until ${what}.`);
    await setTimeout(everyMs);
  }
  return (performance.now() - start) / 1000;
}

/* The rest reads Linux's /proc. */

export function residentMb(pid) {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

/** A process and its living children, each with the processor time that it and its dead children have used. */
export function familyOf(pid) {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => {
      const fields = statOf(name);
      if (Number(name) !== pid && fields[1] !== pid) return [];
      return { pid: Number(name), cpuMs: (fields[11] + fields[12] + fields[13] + fields[14]) * MS_IN_TICK };
    });
}

export const cpuMs = (pid) => familyOf(pid).reduce((sum, member) => sum + member.cpuMs, 0);

function statOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
  } catch {
    // It ended after it was listed.
    return [];
  }
}
