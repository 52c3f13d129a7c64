// Runs once in each of Jest's processes. The test files of a process share their modules and globals.
import { readFileSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { SHORT_LIVED } from './node-flags.js';

setFlagsFromString(SHORT_LIVED);
process.setSourceMapsEnabled(true);
register('./typescript-hooks.js', import.meta.url);

// While one copy of a WebAssembly module lives, V8 shares its machine code with every thread that loads the same
// bytes. So PostgreSQL is compiled once for each process, and not for each database.
const pglite = createRequire(import.meta.url).resolve('@electric-sql/pglite');
globalThis.compiledPostgres = await WebAssembly.compile(
  readFileSync(pglite.replace(/[\w.]+$/, 'pglite.wasm')),
);
