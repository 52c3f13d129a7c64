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
