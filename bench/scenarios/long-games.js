import { withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { newGame, newPlayer, playTurn, TWO_GUESTS } from '../rig/load.js';
import { slowestProbeDuring, timed } from '../rig/probes.js';
import { startLadderpost, until } from '../rig/processes.js';
import { figure, line, median, verdict } from '../rig/report.js';

/** A board that can be won, but hardly ever is: snakes back to the start lie on five of every six cells. */
const ENDLESS = {
  size: 200,
  jumps: Array.from({ length: 193 }, (_, index) => ({ from: index + 7, to: 2 })).filter(
    ({ from }) => from % 6 !== 0,
  ),
};
const LONGEST = 100_000;
const SAMPLES = 200;

/** Gives the function that makes games on the endless board. */
async function endlessGames(connection) {
  const host = await newPlayer(connection);
  const board = await connection.json('POST', '/boards', { token: host.token, body: ENDLESS });
  return (seats) => newGame(connection, host, { boardId: board.id, seats });
}

/** Turns from the 5,000th of one game, by turns with the fifth of others. */
export async function lateTurn({ postgres }) {
  const server = await startLadderpost({ DATABASE_URL: (await databaseOn(postgres, 'late_turn')).url });
  await withConnection(server.port, async (connection) => {
    const endlessGame = await endlessGames(connection);
    const reach = async (turn) => {
      const game = await endlessGame(TWO_GUESTS.seats);
      while (game.nextTurn < turn) await playTurn(connection, game);
      return game;
    };
    const old = await reach(5000);
    const young = [];
    while (young.length < SAMPLES) young.push(await reach(5));

    const [early, late] = [[], []];
    for (const game of young) {
      early.push(await timed(() => playTurn(connection, game)));
      late.push(await timed(() => playTurn(connection, old)));
    }
    const medians = `${figure(median(early))} ms, then ${figure(median(late))} ms`;
    verdict(median(late) <= 1.2 * median(early), 'turn 5,000 within 20% of turn 5', medians);
  });
  await server.stop();
}

async function readLongest(name, env) {
  const server = await startLadderpost({ ...env, NODE_OPTIONS: '--max-old-space-size=512' });
  const get = async (path) => {
    const response = await fetch(`http://127.0.0.1:${server.port}${path}`);
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.text();
  };
  const bots = Array.from({ length: 16 }, (_, seat) => ({ name: `Bot ${seat}`, bot: true }));
  const { id } = await withConnection(server.port, async (connection) =>
    (await endlessGames(connection))(bots),
  );

  const readsAll = {
    audit: (text) => JSON.parse(text).valid && JSON.parse(text).turnsChecked === LONGEST,
    record: (text) => JSON.parse(text).turns.length === LONGEST,
    'turns.csv': (text) => text.trim().split('\n').length === 1 + LONGEST,
    replay: (text) => JSON.parse(text).nextTurn === 1 + LONGEST,
  };
  const ended = async () => JSON.parse(await get(`/games/${id}`)).endReason === 'turn-limit';
  line(
    `${name}: 16 bots play ${figure(LONGEST)} turns`,
    `${figure(await until('the game ends', 180, ended, 250))} s`,
  );
  for (const [route, isWhole] of Object.entries(readsAll)) {
    let text, ms;
    const held = await slowestProbeDuring(server.port, async () => {
      ms = await timed(async () => (text = await get(`/games/${id}/${route}`)));
    });
    const measured = `${figure(ms / 1000)} s, slowest probe ${figure(held)} ms`;
    verdict(
      isWhole(text) && ms < 5000 && held < 1000,
      `${name}: ${route}, whole in 5 s, probes in 1 s`,
      measured,
    );
  }
  await server.stop();
}

/** The longest game that there can be, read in every way under a 512 MB heap. */
export async function longestGame({ postgres }) {
  await readLongest('PostgreSQL', { DATABASE_URL: (await databaseOn(postgres, 'longest')).url });
  await readLongest('embedded', {});
}
