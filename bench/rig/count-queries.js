// Loaded into an instance by `node --import`. It adds a byte to the file QUERY_TALLY for each query, on either database.
import { openSync, writeSync } from 'node:fs';
import pg from 'pg';

const tally = openSync(process.env.QUERY_TALLY, 'a');
const { query } = pg.Client.prototype;

pg.Client.prototype.query = function (...given) {
  writeSync(tally, '.');
  return query.apply(this, given);
};
