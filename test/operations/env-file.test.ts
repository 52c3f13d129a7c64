import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from '../support/databases.js';
import { ladderpost, node } from '../support/program.js';

/** The log of a start that goes no further than the settings, since its data folder is a file. */
async function logOfStart(flags) {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, '.env'),
    '# Mail\r\nSMTP_URL=smtp://ada:hunter2@mail.example\r\nexport RATE_LIMIT=5\r\n',
  );
  const { stdout, stderr } = await node([...flags, resolve('dist/main.js')], {
    cwd,
    env: { DATA_DIR: '.env', PUBLIC_URL: 'https://games.example' },
  });
  expect(stderr).toContain('DATA_DIR cannot be written');
  return stdout;
}

test('a .env that was not read is logged, with its names and none of its values', async () => {
  const log = await logOfStart([]);
  expect(log).toMatch(/\.env was not read.*RATE_LIMIT and SMTP_URL.*--env-file=\.env/);
  expect(log).not.toContain('hunter2');
});

test('a SIGNUP_KEY that was not read stops the start', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), 'SIGNUP_KEY=sesame\n');
  expect(await ladderpost([], { cwd, env: { PORT: '0' } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/\.env was not read.*SIGNUP_KEY/),
  });
});

test.each(['dump', 'restore missing.sql'])('%s tells of it too', async (command) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), 'DATA_DIR=elsewhere\n');
  expect(await ladderpost(command.split(' '), { cwd })).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/\.env was not read.*DATA_DIR/),
  });
});

test('one that Node read is not', async () => {
  expect(await logOfStart(['--env-file=.env'])).toBe('');
});
