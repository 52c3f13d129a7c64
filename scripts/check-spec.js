// node scripts/check-spec.js lint|compatible [FILE]
//
// Checks docs/openapi.json, or FILE, with Redocly: against its strict rules, or against the spec of the last release,
// which only the changes listed in accepted-breaks.txt may break.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withTypesInPlace, withoutNewVariants } from './comparable-spec.js';

const ACCEPTED = 'scripts/accepted-breaks.txt';
const root = fileURLToPath(new URL('..', import.meta.url));
const [check, given] = process.argv.slice(2);
const spec = given ? resolve(given) : 'docs/openapi.json';

function redocly(...args) {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  const command = ['node_modules/@redocly/cli/bin/cli.js', ...args];
  if (spawnSync(process.execPath, command, { cwd: root, env, stdio: 'inherit' }).status !== 0)
    process.exit(1);
}

function failOn(heading, lines) {
  if (lines.length === 0) return;
  console.log([heading, ...lines].join('\n'));
  process.exitCode = 1;
}

if (check === 'lint') redocly('lint', spec);
else if (check === 'compatible') {
  const folder = mkdtempSync(join(tmpdir(), 'ladderpost-spec-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const read = (file) => withTypesInPlace(JSON.parse(readFileSync(resolve(root, file), 'utf8')));
  const saved = (name, content) => {
    writeFileSync(join(folder, name), JSON.stringify(content, null, 2));
    return join(folder, name);
  };
  const breaks = new Set();
  const version = readdirSync(resolve(root, 'test/fixtures'))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .at(-1);
  const release = read(`test/fixtures/${version}/openapi.json`);
  const files = [
    saved(`${version}.json`, release),
    saved('current.json', withoutNewVariants(read(spec), release)),
  ];
  // Clients are told that enums may grow.
  const report = join(folder, 'report.json');
  redocly('diff', ...files, '--skip-rule=enum-values-added', '--fail-on=none', '--format=json', '-o', report);
  for (const { verdicts } of JSON.parse(readFileSync(report, 'utf8')).changes)
    for (const { impact, message, ruleId } of verdicts)
      if (impact === 'major') breaks.add(`${message} (${ruleId})`);
  const accepted = readFileSync(join(root, ACCEPTED), 'utf8').match(/^[^#\s].*/gm) ?? [];
  failOn(
    `These changes break clients. Undo them, or list them in ${ACCEPTED}:`,
    [...breaks].filter((line) => !accepted.includes(line)),
  );
  failOn(
    `These lines of ${ACCEPTED} name no break. Delete them:`,
    accepted.filter((line) => !breaks.has(line)),
  );
} else {
  console.error('Usage: node scripts/check-spec.js lint|compatible [FILE]');
  process.exitCode = 2;
}
