import { simpleParser } from 'mailparser';
import { createTransport } from 'nodemailer';
import { freePort } from '../../scripts/postgres.js';
import { mapOver, withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { newGame, newPlayer, playTurn } from '../rig/load.js';
import { cpuMs, startLadderpost, startProgram, until } from '../rig/processes.js';
import { figure, line, median, verdict } from '../rig/report.js';

/** Mails a second. */
const LEAST_RATE = 90;
const SEATS = [{ name: 'Ada' }, { name: 'Bot', bot: true }, { name: 'Robo', bot: true }, { name: 'Ben' }];
/** Requests that bring a game to the last seat's sixth turn. */
const OPENING = 11;
const ROUNDS = 3;

/** One turn in each of many games causes a "your turn" mail, with a picture that no other mail has. */
export async function mail({ postgres, quick }) {
  const count = quick ? 100 : 500;
  const ours = await contender(postgres, (ROUNDS + 1) * count);
  await ours.mailRate(count);
  const { text, html, subject, attachments } = await simpleParser(await ours.sink.get('/last'), {
    skipImageLinks: true,
  });
  const [{ filename, content, cid }] = attachments;
  const message = { subject, text, html, attachments: [{ filename, content, cid }] };
  const bare = await startBare(message);
  await bare.mailRate(count);

  // They take turns, so that the machine's drift falls on both.
  const [own, peer] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    own.push(await ours.mailRate(count));
    peer.push(await bare.mailRate(count));
  }
  const { mails, pictures, largest } = await ours.sink.get('/');
  const png = await ours.pngCost(quick ? 30 : 200);
  await Promise.all([ours.stop(), bare.stop()]);

  const rate = report('Ladderpost', own);
  const bareRate = report('bare pooled nodemailer, with the same mail', peer);
  line('share of bare nodemailer', `${figure((100 * rate) / bareRate)}%`);
  line('image.png, each one different', png);
  verdict(
    mails === (ROUNDS + 1) * count && pictures === mails,
    'each mail goes once, with a picture of its own',
    `${figure(pictures)} in ${figure(mails)}`,
  );
  verdict(rate >= LEAST_RATE, `${LEAST_RATE} mails a second`, figure(rate));
  verdict(largest < 100_000, 'every mail is under 100 KB', `${figure(largest / 1000)} KB at most`);
}

function report(name, rounds) {
  const [rate, cpu] = ['rate', 'cpu'].map((key) => median(rounds.map((round) => round[key])));
  line(name, `${figure(rate)} mails a second, ${figure(cpu)} ms of its processor time each`);
  return rate;
}

async function startSink() {
  const port = await freePort();
  const sink = await startProgram('bench/peer/smtp-sink.js', { SMTP_PORT: port }, '/');
  const get = (path) => withConnection(sink.port, (connection) => connection.json('GET', path));
  return { ...sink, url: `smtp://127.0.0.1:${port}`, get };
}

async function contender(postgres, gameCount) {
  const [database, sink] = await Promise.all([databaseOn(postgres, 'mail'), startSink()]);
  const server = await startLadderpost({
    DATABASE_URL: database.url,
    SMTP_URL: sink.url,
    MAIL_REPLY_TO: 'games@example.org',
  });
  const games = await gamesInPlay(server.port, gameCount);
  // Seat 0 was a guest, so that the opening would send no mail. Now it is as if it had come by an invitation.
  await database.sql(
    `UPDATE seats SET kind = 'email', mail_state = 'sent', email = game_id || '@example.org' WHERE seat = 0`,
  );
  let mailed = 0;

  /** Gives how many of `items` are done in a second, and the server's processor time for each. */
  async function measure(items, work) {
    const [begun, cpuBefore] = [performance.now(), cpuMs(server.pid)];
    await work(items);
    const seconds = (performance.now() - begun) / 1000;
    return { rate: items.length / seconds, cpu: (cpuMs(server.pid) - cpuBefore) / items.length };
  }

  return {
    sink,
    mailRate: (count) =>
      measure(games.slice(mailed, (mailed += count)), async (batch) => {
        await mapOver(server.port, batch, playTurn);
        await until('the mail has come', 120, async () => (await sink.get('/')).mails >= mailed);
      }),
    async pngCost(count) {
      const draw = (batch) => mapOver(server.port, batch, (_, game) => fetchPng(server.port, game), 2);
      await draw(games.slice(-2 * count, -count));
      const { rate, cpu } = await measure(games.slice(-count), draw);
      return `${figure(rate)} a second, ${figure(cpu)} ms of processor time each`;
    },
    stop: () => Promise.all([server.stop(), sink.stop()]),
  };
}

async function fetchPng(port, { id }) {
  const response = await fetch(`http://127.0.0.1:${port}/games/${id}/image.png`);
  if (!response.ok) throw new Error(`image.png answered ${response.status}.`);
  await response.arrayBuffer();
}

/** Games that wait for their last seat, and in no two of which the other three pieces stand alike. */
async function gamesInPlay(port, count) {
  const host = await withConnection(port, newPlayer);
  const games = new Map();
  while (games.size < count) {
    await mapOver(port, Array.from({ length: count - games.size }), async (connection) => {
      const game = await newGame(connection, host, { boardId: 'standard', seats: SEATS });
      for (let turn = 0; turn < OPENING && game.status === 'active'; turn++) await playTurn(connection, game);
      if (game.status === 'active') games.set(game.cells.slice(0, 3).join(), game);
    });
  }
  return [...games.values()];
}

/** Sends one finished mail over and over, from this process: no database, no wording and no picture to make. */
async function startBare(message) {
  const sink = await startSink();
  const transport = createTransport(`${sink.url}?pool=true`);
  return {
    async mailRate(count) {
      const [begun, cpuBefore] = [performance.now(), process.cpuUsage()];
      const send = (_, index) =>
        transport.sendMail({ ...message, from: 'games@example.org', to: `${index}@example.org` });
      await Promise.all(Array.from({ length: count }, send));
      const { user, system } = process.cpuUsage(cpuBefore);
      return { rate: (1000 * count) / (performance.now() - begun), cpu: (user + system) / 1000 / count };
    },
    stop() {
      transport.close();
      return sink.stop();
    },
  };
}
