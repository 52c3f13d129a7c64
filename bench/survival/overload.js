import { setTimeout } from 'node:timers/promises';
import { Connection, mapOver, withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { newGame, newPlayer } from '../rig/load.js';
import { slowestProbeDuring } from '../rig/probes.js';
import { residentMb, startLadderpost } from '../rig/processes.js';
import { figure, line, quantile, verdict } from '../rig/report.js';
import { isRetryLater } from './players.js';

const CLIENTS = 3000;
/** Too few for any game to end. */
const ROUNDS = 8;

/** Three times as many clients as an instance takes on at once. A refused one waits a second, as it is told to. */
export async function overload({ postgres, short }) {
  const database = await databaseOn(postgres, 'overload');
  const server = await startLadderpost({ DATABASE_URL: database.url });
  const host = await withConnection(server.port, newPlayer);
  const clients = await mapOver(server.port, Array.from({ length: CLIENTS }), async () => {
    const connection = new Connection(server.port);
    return { connection, game: await newGame(connection, host) };
  });

  const answers = [];
  const press = async ({ connection, game }) => {
    for (let round = 0; round < (short ? ROUNDS / 2 : ROUNDS); round++) {
      const sent = performance.now();
      const answer = await connection.send('POST', `/games/${game.id}/turns`, { token: host.token });
      answers.push({ status: answer.status, refused: isRetryLater(answer), ms: performance.now() - sent });
      if (answer.status === 503) await setTimeout(1000);
    }
    connection.close();
  };
  const slowestProbe = await slowestProbeDuring(server.port, () => Promise.all(clients.map(press)));

  const played = answers.filter(({ status }) => status === 201).length;
  const refused = answers.filter((answer) => answer.refused).length;
  const slowest = quantile(
    answers.map(({ ms }) => ms),
    1,
  );
  const stored = await database.number('SELECT count(*) FROM turns');
  line(`${figure(CLIENTS)} clients at once`, `${figure(residentMb(server.pid))} MB resident afterwards`);
  verdict(
    played > 0 && refused > 0 && played + refused === answers.length,
    'the excess gets 503 with Retry-After',
    `${played} played, ${refused} refused, of ${answers.length}`,
  );
  verdict(stored === played, 'a refused turn is not played', `${stored} stored`);
  verdict(
    Math.max(slowest, slowestProbe) < 5000,
    'all are answered in 5 s, probes too',
    `${figure(slowest)} ms, probes ${figure(slowestProbe)} ms`,
  );
  await server.stop();
}
