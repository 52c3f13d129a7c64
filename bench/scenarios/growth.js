import { GameIndex } from '../../dist/games/storage/game-index.js';
import { Config } from '../../dist/platform/config.js';
import { connect } from '../../dist/platform/database/connect.js';
import { Log } from '../../dist/platform/log.js';
import { Connection, mapOver } from '../rig/connection.js';
import { copyGamesUpTo } from '../rig/copies.js';
import { databaseOn } from '../rig/database.js';
import { ladderpostTable, measureLoad, newGame, newPlayer, TWO_GUESTS } from '../rig/load.js';
import { timed } from '../rig/probes.js';
import { startLadderpost } from '../rig/processes.js';
import { figure, line, median, verdict } from '../rig/report.js';

const LISTS = ['/players/me/games', '/players/me/games?status=active', '/players/me/games?awaiting=true'];
/** No public game is finished, so the second shows the cost of a search that goes past all the others. */
const PUBLIC_LISTS = ['/games?status=waiting', '/games?status=finished'];
const OPEN_GAMES = 200;

/** A database of that many games, in which one player sits in every tenth finished game and in a few live ones. */
async function prepare(postgres, name, games) {
  const database = await databaseOn(postgres, name);
  const server = await startLadderpost({ DATABASE_URL: database.url });
  const play = (seconds) =>
    measureLoad(() => ladderpostTable(server.port), { games: 64, warmUp: 0.5, seconds });
  await play(8);
  await copyGamesUpTo(database, games);

  const [player, other] = await mapOver(server.port, [1, 2], newPlayer);
  await database.sql(
    `UPDATE seats SET kind = 'player', name = NULL, player_id = $1
     WHERE seat = 0 AND game_status = 'finished' AND hashtext(game_id::text) % 10 = 0`,
    [player.id],
  );
  await mapOver(server.port, Array.from({ length: OPEN_GAMES }), async (connection, _, index) => {
    await newGame(connection, other, { seats: [{ name: 'Ada' }, { open: true }], visibility: 'public' });
    await newGame(connection, other, { ...TWO_GUESTS, deadline: { seconds: 86_400 } });
    if (index < 20) await newGame(connection, player, { seats: [{ playerId: player.id }, { name: 'Ben' }] });
  });
  await database.sql('VACUUM ANALYZE');
  const [counts] = await database.sql(
    'SELECT (SELECT count(*) FROM games) games, (SELECT count(*) FROM moves) moves',
  );
  line(name, `${figure(Number(counts.games))} games, ${figure(Number(counts.moves))} moves`);
  await database.sql('CHECKPOINT');

  // The deadline poll has no route, so it is called here as the scheduler calls it.
  const config = new Config({ DATABASE_URL: database.url });
  const direct = await connect(config, new Log(config));
  const index = new GameIndex(direct.database);
  return { server, player, play, direct, index, connection: new Connection(server.port) };
}

/** Measures both sides by turns, so that a change in the machine's mood falls on both. Gives their medians. */
async function alternate(sides, rounds, measure) {
  const results = sides.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, side] of sides.entries()) results[index].push(await measure(side));
  return results.map(median);
}

async function compareTimes(what, sides, work) {
  const [small, large] = await alternate(sides, 200, (side) => timed(() => work(side)));
  verdict(large <= 1.2 * small, `${what} within 20%`, `${figure(small)} ms, then ${figure(large)} ms`);
}

/** The same work on ten times the games. */
export async function growth({ postgres, quick }) {
  const games = quick ? 1000 : 10_000;
  const sides = [await prepare(postgres, 'small', games), await prepare(postgres, 'large', 10 * games)];

  for (const path of [...LISTS, ...PUBLIC_LISTS]) {
    await compareTimes(path, sides, ({ connection, player }) =>
      connection.json('GET', path, { token: player.token }),
    );
  }
  await compareTimes('the deadline poll', sides, ({ index }) => index.dueIds(new Date(), 100));

  const [small, large] = await alternate(sides, quick ? 1 : 5, async ({ play }) => (await play(2)).rate);
  verdict(large >= small / 1.2, 'turns a second within 20%', `${figure(small)}, then ${figure(large)}`);

  for (const { connection, direct, server } of sides) {
    connection.close();
    await Promise.all([direct.close(), server.stop()]);
  }
}
