import { once } from 'node:events';
import { createServer } from 'node:http';
import { SMTPServer } from 'smtp-server';
import { mapOver, withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { deadlineLateness } from '../rig/lateness.js';
import { newGame, newPlayer } from '../rig/load.js';
import { startLadderpost, until } from '../rig/processes.js';
import { figure, line, verdict } from '../rig/report.js';

const WEBHOOKS = 5;
/** No piece ever enters the board, so the bots play until the game is aborted at 100,000 turns. */
const ENDLESS_GAME = {
  seats: [
    { name: 'Tick', bot: true },
    { name: 'Tock', bot: true },
  ],
  rules: { entryRolls: [6] },
  dice: { source: 'scripted', script: [1] },
};

async function startReceiver() {
  const receiver = { received: 0 };
  const server = createServer((request, response) => {
    receiver.received++;
    request.resume().on('end', () => response.writeHead(204).end());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close(),
  });
}

async function startMailServer() {
  const recipients = new Set();
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData(message, { envelope }, done) {
      message.resume().on('end', () => done(null, void recipients.add(envelope.rcptTo[0].address)));
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return { url: `smtp://127.0.0.1:${smtp.server.address().port}`, recipients, close: () => smtp.close() };
}

async function makeNoise(port, receiver, games) {
  const host = await withConnection(port, newPlayer);
  await mapOver(port, Array.from({ length: WEBHOOKS }), (connection, _item, index) =>
    connection.json('POST', '/webhooks', { token: host.token, body: { url: receiver.url + index } }),
  );
  await mapOver(
    port,
    Array.from({ length: games }),
    (connection) => newGame(connection, host, ENDLESS_GAME),
    4,
  );
}

/** Gives the seconds from the request until the mail server has the invitation. */
async function invitationDelay(connection, host, email, { recipients }) {
  const asked = performance.now();
  await newGame(connection, host, { seats: [{ name: 'Ada' }, { name: 'Gran', email }] });
  await until('the invitation arrives', 60, () => recipients.has(email));
  return (performance.now() - asked) / 1000;
}

/** One host has five webhooks and endless games of bots, with no allowance set. Another invites, and has deadlines. */
export async function neighbour({ postgres, short }) {
  const [games, rounds] = short ? [40, 3] : [200, 15];
  const database = await databaseOn(postgres, 'neighbour');
  const [receiver, mail] = await Promise.all([startReceiver(), startMailServer()]);
  const server = await startLadderpost({
    DATABASE_URL: database.url,
    SMTP_URL: mail.url,
    WEBHOOK_ALLOW_PRIVATE: true,
  });
  const noise = async () => ({
    turns: await database.number(`SELECT count(*) FROM turns WHERE played_by = 'bot'`),
    webhooks: receiver.received,
  });
  await makeNoise(server.port, receiver, games);
  await until('the webhooks are flowing', 60, () => receiver.received > 100);

  const before = await noise();
  const [delays, latenesses] = [[], []];
  await withConnection(server.port, async (connection) => {
    const host = await newPlayer(connection);
    for (let round = 0; round < rounds; round++) {
      delays.push(await invitationDelay(connection, host, `gran${round}@example.org`, mail));
      latenesses.push(await deadlineLateness(connection, host));
    }
  });
  const after = await noise();
  const [turns, webhooks] = [after.turns - before.turns, after.webhooks - before.webhooks];
  const playing = await database.number(
    `SELECT count(*) FROM games WHERE status = 'active' AND next_turn > 100`,
  );

  verdict(
    turns > 0 && webhooks > 0 && playing === games,
    `the neighbour's ${games} games go on throughout`,
    `${figure(turns)} turns and ${figure(webhooks)} webhooks meanwhile`,
  );
  line('seconds for each invitation', delays.map(figure).join(' '));
  const [slowest, latest] = [Math.max(...delays), Math.max(...latenesses)];
  verdict(slowest < 5, `each of ${rounds} invitations leaves within 5 s`, `${figure(slowest)} s at most`);
  verdict(latest < 2, `each of ${rounds} deadlines falls within 2 s`, `${figure(latest)} s at most`);
  await server.stop();
  receiver.close();
  mail.close();
}
