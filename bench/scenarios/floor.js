import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BUILT_IN_BOARDS } from '../../dist/engine/index.js';
import { GameDraft } from '../../dist/games/model/game-draft.js';
import { gameOf, readGames } from '../../dist/games/storage/read-statement.js';
import { updateGames } from '../../dist/games/storage/write-statements.js';
import { tokenHash } from '../../dist/access/tokens.js';
import { mapOver, withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { newGame, newPlayer } from '../rig/load.js';
import { scratchFolder, startLadderpost } from '../rig/processes.js';
import { figure, line, verdict } from '../rig/report.js';

/** Stands for a client's count of transactions, as the version, the turn's number and part of its key. */
const COUNT = 987_654_321;
const FIRST_COUNT = 100_000_000;
const KEY = String(COUNT).padEnd(32, '0');

/** The read and the write of a turn in each of these games, just as the service makes them. */
async function statementsFor(database, games) {
  const read = readGames(games.map(({ id, seats }) => ({ id, token: tokenHash(seats[0].token), key: KEY })));
  const [{ json }] = await database.sql(read.text, read.values);
  const changes = JSON.parse(json).map(([rows]) => {
    const draft = new GameDraft(gameOf(rows, BUILT_IN_BOARDS.get(rows[0])), new Date());
    draft.play({ kind: 'roll', seat: 0, playedBy: 'player' });
    const { game, turns, ...change } = draft.finish();
    const turnKey = { key: KEY, request: KEY, caller: 0 };
    return { ...change, turnKey, game: { ...game, version: COUNT }, turns: [{ ...turns[0], number: COUNT }] };
  });
  return [read, updateGames(changes, 'skip')];
}

/** Each client reads its own parameters once, and from then on only changes the count in them. */
function scriptOf(statements) {
  let parameters = 0;
  const commands = statements.map(({ text }) =>
    text.replace(/\$\d+/g, () => `replace(:p${++parameters}, '${COUNT}', :count)`),
  );
  const columns = Array.from(
    { length: parameters },
    (_, index) => `parameters[${index + 1}] AS p${index + 1}`,
  );
  return `\\if :count = ${FIRST_COUNT}
    SELECT ${columns.join(', ')} FROM floor_clients WHERE client = :client_id \\gset
    \\endif
    \\set count :count + 1
    ${commands.join(';\n')};`;
}

async function measure({ postgres, quick }, clients, turnsInStatement) {
  const database = await databaseOn(postgres, `floor_${clients}`);
  const server = await startLadderpost({ DATABASE_URL: database.url });
  const host = await withConnection(server.port, newPlayer);
  const wanted = Array.from({ length: clients * turnsInStatement });
  const games = await mapOver(server.port, wanted, (connection) => newGame(connection, host));
  await server.stop();

  await database.sql(
    `UPDATE games SET version = ${FIRST_COUNT}; CREATE TABLE floor_clients (client int, parameters text[])`,
  );
  let statements;
  for (let client = 0; client < clients; client++) {
    statements = await statementsFor(database, games.splice(0, turnsInStatement));
    const parameters = statements.flatMap(({ values }) => values);
    await database.sql('INSERT INTO floor_clients VALUES ($1, $2)', [client, parameters]);
  }

  const script = join(scratchFolder(), 'turn.sql');
  writeFileSync(script, scriptOf(statements));
  const { stdout } = await promisify(execFile)(
    join(postgres.bin, 'pgbench'),
    [
      '-n',
      '-Mprepared',
      `-c${clients}`,
      `-T${quick ? 2 : 5}`,
      `-Dcount=${FIRST_COUNT}`,
      `-f${script}`,
      database.url,
    ],
    { env: { PGOPTIONS: '-c enable_seqscan=off -c jit=off' } },
  );
  const rate = turnsInStatement * /tps = ([\d.]+)/.exec(stdout)[1];
  const sent = turnsInStatement * /actually processed: (\d+)/.exec(stdout)[1];
  const stored = await database.number('SELECT count(*) FROM turns');
  line(`pgbench, ${clients} x ${turnsInStatement} games`, `${figure(rate)} turns/s`);
  verdict(stored === sent, 'every counted turn is stored', `${stored} of ${sent}`);
}

/** The service's own two statements, with no HTTP and no Node: one turn in each, and then batches. */
export async function floor(context) {
  await measure(context, 1, 1);
  await measure(context, 64, 1);
  await measure(context, 2, 32);
}
