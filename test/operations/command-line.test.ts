import { readFileSync } from 'node:fs';
import { ladderpost } from '../support/program.js';

test('--version gives the version of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await ladderpost(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  ['--help', /serve .*verify .*dump .*erase /s],
  ['serve --help', /^Usage: ladderpost serve\n.*DATABASE_URL/s],
  ['verify -h', /^Usage: ladderpost verify FILE.*Exit codes/s],
  ['help dump', /^Usage: ladderpost dump/],
])('%s explains', async (line, help) => {
  expect(await ladderpost(line.split(' '))).toEqual({
    code: 0,
    stdout: expect.stringMatching(help),
    stderr: '',
  });
});

test.each([
  ['play', 'There is no command "play"'],
  ['constructor', 'There is no command "constructor"'],
  ['--port 80', 'There is no option "--port"'],
  ['serve --port 80', "Unknown option '--port'"],
  ['serve now', 'The form is "ladderpost serve"'],
  ['verify', 'The form is "ladderpost verify FILE'],
  ['verify a.json b.json', 'The form is "ladderpost verify FILE'],
  ['verify a.json --receipt', 'argument missing'],
  ['verify a.json --receipt 3:abc', 'A receipt is'],
  ['erase Ada', 'neither an e-mail address nor'],
])('%s is a mistake, with exit code 2', async (line, reason) => {
  const { code, stdout, stderr } = await ladderpost(line.split(' '));
  expect(stderr).toMatch(/^ladderpost: [^\n]+\n$/);
  expect(stderr).toContain(reason);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
});
