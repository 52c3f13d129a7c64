// Every file in one process, which then loads Playwright, the service and PostgreSQL only once.
import { readdirSync } from 'node:fs';

const files = readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.test.js'));
for (const name of files) await import(`./${name}`);
