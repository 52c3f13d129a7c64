// Writes docs/openapi.json from the code. With --check, fails instead if that would change it.
import { readFileSync, writeFileSync } from 'node:fs';
import { createApp } from '../dist/app.js';
import { Clock } from '../dist/platform/clock.js';
import { Config } from '../dist/platform/config.js';
import { describeApi } from '../dist/site/api-docs.js';
import { Log } from '../dist/platform/log.js';

const file = new URL('../docs/openapi.json', import.meta.url);
const config = new Config({});
// The app is never started, so it needs no database.
const app = await createApp({ config, clock: new Clock(), log: new Log(config), database: {} });
const spec = `${JSON.stringify(describeApi(app), null, 2)}\n`;
await app.close();

if (!process.argv.includes('--check')) writeFileSync(file, spec);
else if (readFileSync(file, 'utf8') !== spec) {
  console.error('docs/openapi.json is out of date. Run: npm run spec');
  process.exitCode = 1;
}
