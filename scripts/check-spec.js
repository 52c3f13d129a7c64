// node scripts/check-spec.js lint|compatible [FILE]
//
// Checks docs/openapi.json, or FILE, with Redocly: against its strict rules, or against the spec of every release.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [check, given] = process.argv.slice(2);
const spec = given ? resolve(given) : 'docs/openapi.json';

function redocly(...args) {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const command = ['node_modules/@redocly/cli/bin/cli.js', ...args];
  if (spawnSync(process.execPath, command, { cwd: root, env, stdio: 'inherit' }).status !== 0)
    process.exit(1);
}

if (check === 'lint') redocly('lint', spec);
else if (check === 'compatible') {
  // Clients are told that enums may grow.
  for (const release of readdirSync(resolve(root, 'test/fixtures')))
    redocly(
      'diff',
      `test/fixtures/${release}/openapi.json`,
      spec,
      '--fail-on=major',
      '--skip-rule=enum-values-added',
    );
} else {
  console.error('Usage: node scripts/check-spec.js lint|compatible [FILE]');
  process.exitCode = 2;
}
