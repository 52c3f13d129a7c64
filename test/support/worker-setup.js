// Runs once in each of Jest's processes. The test files of a process share their modules and globals.
import { register } from 'node:module';
import './shared-postgres.js';

process.setSourceMapsEnabled(true);
register('./typescript-hooks.js', import.meta.url);
