// node scripts/check-spec.js lint|compatible [FILE]
//
// Checks docs/openapi.json, or FILE, with Redocly: against its strict rules, or against the spec of every release.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withEnumsInPlace, withoutNewVariants } from './comparable-spec.js';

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
  const folder = mkdtempSync(join(tmpdir(), 'ladderpost-spec-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const read = (file) => withEnumsInPlace(JSON.parse(readFileSync(resolve(root, file), 'utf8')));
  const saved = (name, content) => {
    writeFileSync(join(folder, name), JSON.stringify(content, null, 2));
    return join(folder, name);
  };
  for (const version of readdirSync(resolve(root, 'test/fixtures'))) {
    const release = read(`test/fixtures/${version}/openapi.json`);
    const files = [
      saved(`${version}.json`, release),
      saved('current.json', withoutNewVariants(read(spec), release)),
    ];
    // Clients are told that enums may grow.
    redocly('diff', ...files, '--fail-on=major', '--skip-rule=enum-values-added');
  }
} else {
  console.error('Usage: node scripts/check-spec.js lint|compatible [FILE]');
  process.exitCode = 2;
}
