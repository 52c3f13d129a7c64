import { simpleParser } from 'mailparser';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

export const PATIENCE_MS = 90_000;

async function until(what, find) {
  for (const giveUp = Date.now() + PATIENCE_MS; Date.now() < giveUp; await setTimeout(100)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** The built service in a process of its own, on an empty embedded database, with its mail in a folder. */
export async function startServer() {
  const folder = mkdtempSync(join(tmpdir(), 'ladderpost-browser-'));
  const env = { PORT: await freePort(), DATA_DIR: folder, RATE_LIMIT: '0', LOG_LEVEL: 'error' };
  const url = `http://127.0.0.1:${env.PORT}`;
  const child = spawn(process.execPath, ['dist/main.js'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(child, 'exit');
  await until('the server', () => {
    if (child.exitCode !== null) throw new Error('The server did not start.');
    return fetch(`${url}/health/ready`).then(
      ({ ok }) => ok,
      () => false,
    );
  });

  return {
    url,

    async call(method, path, { token, body } = {}) {
      const headers = token ? { authorization: `Bearer ${token}` } : {};
      const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response.json();
    },

    /** A link to `path` in a mail to `address`. */
    mailedLink: (address, path) =>
      until(`a mail to ${address} that links to ${path}`, async () => {
        const outbox = join(folder, 'outbox');
        const names = existsSync(outbox) ? readdirSync(outbox).filter((name) => name.endsWith('.eml')) : [];
        const mails = await Promise.all(names.map((name) => simpleParser(readFileSync(join(outbox, name)))));
        const words = mails
          .filter(({ to }) => to?.text.includes(address))
          .flatMap(({ text }) => text.split(/[\s<>]/));
        return words.find((word) => word.startsWith(url + path));
      }),

    async stop() {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
