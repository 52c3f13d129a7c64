// Archives a new embedded database, with no tables and no secret, for a first start to unpack. Making one takes
// PostgreSQL's `initdb`, which needs a gigabyte of memory that a small server may not have.
import { PGlite } from '@electric-sql/pglite';
import { writeFileSync } from 'node:fs';

// `initdb` writes the time zone that it finds into the database's settings.
process.env.TZ = 'UTC';
const database = await PGlite.create();
const archive = await database.dumpDataDir('gzip');
await database.close();
writeFileSync('dist/empty-database.tar.gz', Buffer.from(await archive.arrayBuffer()));
