// For a process that opens one embedded database after another.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { SHORT_LIVED } from './node-flags.js';

setFlagsFromString(SHORT_LIVED);

// While one copy of a WebAssembly module lives, V8 shares its machine code with every thread that loads the same
// bytes. So PostgreSQL is compiled once for each process, and not for each database.
const pglite = createRequire(import.meta.url).resolve('@electric-sql/pglite');
globalThis.compiledPostgres = new WebAssembly.Module(readFileSync(pglite.replace(/[\w.]+$/, 'pglite.wasm')));
