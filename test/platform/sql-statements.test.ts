import { readdirSync, readFileSync } from 'node:fs';
import { statementsOf } from '../../src/platform/database/sql-statements.js';

const STATEMENTS = [
  `-- A comment; with a quote's half\nCREATE TABLE "a;b" (c text);`,
  `CREATE FUNCTION f() AS $body$ BEGIN; SELECT '$$', $1;\nEND $body$;`,
  `INSERT INTO t VALUES ('it''s;\nCOMMIT;\n-- $$ "', E'\\\\');`,
  'COMMIT;',
];

test.each([1, 2, 7, 1000])(
  'SQL that arrives %i characters at a time is split at its own semicolons',
  async (size) => {
    const pieces = `${STATEMENTS.join('\n\n')}\nINSERT 'cut;`.match(new RegExp(`.{1,${size}}`, 'gs'));
    const found = [];
    for await (const statement of statementsOf(pieces)) found.push(statement);
    expect(found).toEqual(STATEMENTS);
  },
);

// A dump replays every migration and then loads the rows, all in one transaction.
test('no migration adds a value to an enum, which PostgreSQL 15 could not use in that transaction', () => {
  const migrations = readdirSync('prisma/migrations').filter((name) => /^\d/.test(name));
  const sqlOf = (name) => readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8');
  expect(migrations.filter((name) => /\bADD VALUE\b/i.test(sqlOf(name)))).toEqual([]);
});
