import { readFileSync } from 'node:fs';
import { ladderpost } from '../support/program.js';

test.each(['--version', '-v', '-V'])('%s gives the version of the package', async (flag) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await ladderpost([flag])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  ['--help', /serve .*verify .*dump .*erase /s],
  ['serve --help', /^Usage: ladderpost serve .*DATABASE_URL/s],
  ['verify -h', /^Usage: ladderpost verify .*FILE.*--receipt.*Exit codes/s],
  ['--help erase', /^Usage: ladderpost erase/],
  ['help dump', /^Usage: ladderpost dump/],
])('%s explains', async (line, help) => {
  expect(await ladderpost(line.split(' '))).toEqual({
    code: 0,
    stdout: expect.stringMatching(help),
    stderr: '',
  });
});

test.each([
  ['play', "unknown command 'play'"],
  ['constructor', "unknown command 'constructor'"],
  ['--port 80', "unknown option '--port'"],
  ['serve --port 80', "unknown option '--port'"],
  ['serve now', "too many arguments for 'serve'"],
  ['verify', "missing required argument 'FILE'"],
  ['dunp', 'Did you mean dump?'],
  ['verify a.json b.json', "too many arguments for 'verify'"],
  ['verify a.json --receipt', 'argument missing'],
  ['verify a.json --receipt 3:abc', 'A receipt is'],
  ['erase Ada', 'neither an e-mail address nor'],
])('%s is a mistake, with exit code 2', async (line, reason) => {
  const { code, stdout, stderr } = await ladderpost(line.split(' '));
  expect(stderr).toMatch(/^ladderpost: [^\n]+\n$/);
  expect(stderr).toContain(reason);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
});
