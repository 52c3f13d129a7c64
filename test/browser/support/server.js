import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { Clock } from '../../../dist/platform/clock.js';
import { Config } from '../../../dist/platform/config.js';
import { Log } from '../../../dist/platform/log.js';
import { startServer as startService } from '../../../dist/server.js';
import { newScratchFolder } from '../../support/scratch.js';
import '../../support/shared-postgres.js';
import { templates } from '../../support/templates.js';

export const PATIENCE_MS = 90_000;

export async function until(what, find) {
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

/** A mail server that keeps what it is sent, and refuses for good each address in its `unknown`. */
async function startMailbox() {
  const mails = [];
  const unknown = new Set();
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 50,
    onRcptTo: ({ address }, _session, answer) =>
      answer(unknown.has(address) && Object.assign(new Error('5.1.1 No such user'), { responseCode: 550 })),
    async onData(stream, _session, answer) {
      mails.push(await simpleParser(stream));
      answer();
    },
  });
  // The service hangs up on its pooled connections when it is stopped.
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return {
    url: `smtp://127.0.0.1:${listener.address().port}`,
    unknown,
    to: (address) => mails.filter(({ to }) => to?.text.includes(address)),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** A proxy that passes on what is under `basePath`, and nothing else. While its `strips` is set, it takes that path off. */
async function startProxy(basePath, port) {
  const proxy = createServer((request, response) => {
    const { url, method, headers } = request;
    if (!url.startsWith(basePath)) return response.writeHead(404).end();
    const path = proxy.strips ? url.slice(basePath.length).replace(/^\/?/, '/') : url;
    const passed = forward({ host: '127.0.0.1', port, path, method, headers }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.pipe(response);
    });
    passed.on('error', () => response.destroy());
    response.on('close', () => passed.destroy());
    request.pipe(passed);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}

/**
 * The built service, on an empty embedded database, with a mail server.
 * `settings` are environment variables. With a `basePath` it stands behind a proxy.
 */
export async function startServer({ basePath, settings } = {}) {
  const folder = newScratchFolder();
  cpSync(join(await templates(), 'migrated'), folder, { recursive: true });
  const mailbox = await startMailbox();
  const env = {
    SMTP_URL: mailbox.url,
    PORT: String(await freePort()),
    DATA_DIR: folder,
    RATE_LIMIT: '0',
    INVITATIONS_NEED_ADDRESS: 'false',
    LOG_LEVEL: 'error',
    ...settings,
  };
  const proxy = basePath && (await startProxy(basePath, env.PORT));
  const url = proxy ? `http://127.0.0.1:${proxy.address().port}${basePath}` : `http://127.0.0.1:${env.PORT}`;
  env.PUBLIC_URL = url;

  function start() {
    const config = new Config(env);
    return startService({ config, clock: new Clock(), log: new Log(config, process.stderr) });
  }
  let service = await start();

  return {
    url,
    proxy,
    mailbox,

    async call(method, path, { token, body } = {}) {
      const headers = token ? { authorization: `Bearer ${token}` } : {};
      const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response.status === 204 ? null : response.json();
    },

    /** A link to `path` in a mail to `address`. */
    mailedLink: (address, path) =>
      until(`a mail to ${address} that links to ${path}`, () => {
        const words = mailbox.to(address).flatMap(({ text }) => text.split(/[\s<>]/));
        return words.find((word) => word.startsWith(url + path));
      }),

    /** For work that needs the embedded database to itself. It is given the server's settings. */
    async whileStopped(work) {
      await service.stop();
      try {
        return await work(env);
      } finally {
        service = await start();
      }
    },

    async stop() {
      await service.stop();
      await mailbox.stop();
      proxy?.close().closeAllConnections();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
