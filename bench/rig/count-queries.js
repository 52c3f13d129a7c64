// Loaded into an instance by `node --import`. It adds a byte to the file QUERY_TALLY for each query, on either database.
import { openSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';

// The instance's own copy: the peer has another in bench/node_modules.
const pg = createRequire(new URL('../../package.json', import.meta.url))('pg');
const tally = openSync(process.env.QUERY_TALLY, 'a');
const { query } = pg.Client.prototype;

pg.Client.prototype.query = function (...given) {
  writeSync(tally, '.');
  return query.apply(this, given);
};
