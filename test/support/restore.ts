import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { emptyDatabase, onPostgres } from './databases.js';
import { SHORT_LIVED } from './node-flags.js';
import { node } from './program.js';

/** A new database with `sql` run in it: on PostgreSQL by psql, as the manual says, or else on an embedded one. */
export async function databaseFrom(sql) {
  const database = await emptyDatabase();
  await runSql(database.env, sql);
  return database;
}

/** On the embedded database, its server must be stopped. */
export async function runSql({ DATABASE_URL, DATA_DIR }, input) {
  if (onPostgres)
    return void execFileSync('psql', [DATABASE_URL, '-X', '-v', 'ON_ERROR_STOP=1', '-q'], { input });
  const script = `
    import { text } from 'node:stream/consumers';
    import { openPglite } from '${pathToFileURL('dist/platform/database/embedded-folder.js')}';
    const database = await openPglite(process.argv[1]);
    await database.exec(await text(process.stdin));
    await database.close();`;
  const { code, stderr } = await node([SHORT_LIVED, '--input-type=module', '-e', script, DATA_DIR], {
    input,
  });
  if (code !== 0) throw new Error(stderr.slice(-2000));
}
