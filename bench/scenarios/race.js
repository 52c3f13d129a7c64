import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { mapOver, withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { follow } from '../rig/event-stream.js';
import { newPlayer } from '../rig/load.js';
import { cpuMs, startLadderpost, until } from '../rig/processes.js';
import { figure, line, quantile, verdict } from '../rig/report.js';

const EVERY_MS = 2000;
const FULL = { entrants: 500, screens: 50, warmUp: 5, acts: 30 };
const QUICK = { entrants: 50, screens: 5, warmUp: 1, acts: 4 };

/** A question on every cell and no jumps, so that rolls and answers alternate, pieces only go up, and nobody finishes. */
const BOARD = {
  size: 200,
  labels: Array.from({ length: 200 }, (_, n) => ({
    cell: n + 1,
    text: `What is ${n} + 1?`,
    answers: [`${n + 1}`],
  })),
};

/** A quiz in which each entrant rolls or answers every two seconds, on each database. */
export async function race({ postgres, quick }) {
  const size = quick ? QUICK : FULL;
  await quiz('PostgreSQL', { DATABASE_URL: (await databaseOn(postgres, 'race')).url }, size);
  await quiz('embedded', {}, size);
}

/** A request is timed from when it was due, and a screen's delay from the sending of the roll that it shows. */
async function quiz(label, env, { entrants: count, screens: screenCount, warmUp, acts }) {
  const server = await startLadderpost(env);
  const { port } = server;
  const { path, joinCode } = await withConnection(port, async (connection) => {
    const { token } = await newPlayer(connection);
    const board = await connection.json('POST', '/boards', { token, body: BOARD });
    const body = { name: 'Quiz', boardId: board.id, gate: 'answer', startsAt: new Date(0) };
    const made = await connection.json('POST', '/races', { token, body });
    return { path: `/races/${made.id}`, joinCode: made.joinCode };
  });
  const entrants = await mapOver(port, Array.from({ length: count }), (connection, _, n) =>
    connection.json('POST', `${path}/entrants`, {
      key: randomUUID(),
      body: { name: `Pupil ${n}`, joinCode },
    }),
  );

  // A screen only keeps what it is sent, to be read afterwards: parsing it here would slow the load.
  const screens = Array.from({ length: screenCount }, () => []);
  const texts = new Map();
  const keep = (screen) => (text) =>
    screen.push({ at: performance.now(), text: texts.get(text) ?? texts.set(text, text).get(text) });
  const streams = await Promise.all(
    screens.map((screen) => follow(port, `${path}/events`, 'standings', keep(screen))),
  );

  const [latencies, rolls] = [[], []];
  const [start, cpuBefore] = [performance.now(), cpuMs(server.pid)];
  const play = async (connection, { id, gameId, token }, n) => {
    let turn;
    for (let act = 0; act < warmUp + acts; act++) {
      const due = start + (act + n / count) * EVERY_MS;
      await setTimeout(Math.max(0, due - performance.now()));
      const send = (end, body) =>
        connection.json('POST', `/games/${gameId}/${end}`, { token, key: randomUUID(), body });
      // Half begin one act late, so that rolls and answers are mixed at every moment.
      if (act < n % 2) continue;
      if (act % 2 === n % 2) {
        turn = await send('turns', { expectedTurn: turn?.state.nextTurn ?? 1 });
        if (act >= warmUp) rolls.push({ id, cell: turn.toCell, due });
      } else if (!(await send('task', { answer: `${turn.toCell}` })).correct)
        throw new Error('A right answer was refused.');
      if (act >= warmUp) latencies.push(performance.now() - due);
    }
  };
  await mapOver(port, entrants, play, count);
  const cpu = (cpuMs(server.pid) - cpuBefore) / (performance.now() - start);

  const last = (await withConnection(port, (connection) => connection.send('GET', `${path}/standings`))).text;
  await until('every screen shows the last standings', 10, () =>
    screens.every((screen) => screen.at(-1)?.text === last),
  );
  for (const stream of streams) stream.destroy();
  await server.stop();

  const cellsIn = (text) => new Map(JSON.parse(text).items.map(({ entrantId, cell }) => [entrantId, cell]));
  const cells = new Map([...texts.keys()].map((text) => [text, cellsIn(text)]));
  const delays = screens.flatMap((screen) => {
    const shown = screen.map(({ at, text }) => ({ at, cells: cells.get(text) }));
    return rolls.map(
      ({ id, cell, due }) => shown.find(({ at, cells }) => at > due && cells.get(id) >= cell).at - due,
    );
  });

  const spread = (values) =>
    `median ${figure(quantile(values, 0.5))} ms, p99 ${figure(quantile(values, 0.99))} ms`;
  line(
    `${label}, ${count} entrants, ${screenCount} screens`,
    `${figure(latencies.length)} requests, ${figure(cpu)} cores`,
  );
  verdict(quantile(latencies, 0.99) <= 250, '99% of requests within 250 ms', spread(latencies));
  verdict(quantile(delays, 0.99) <= 1000, '99% of rolls on each screen within a second', spread(delays));
}
