import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Config } from '../../src/platform/config.js';
import { scratchFolder } from '../support/databases.js';

const URL = 'postgresql://ada:hunter2@localhost/games';

function fileOf(content) {
  const file = join(scratchFolder(), 'secret');
  writeFileSync(file, content);
  return file;
}

test.each([
  ['as it is', URL],
  ['with a line end', `${URL}\n`],
  ['as PowerShell saves it', Buffer.from(`\uFEFF${URL}\r\n`, 'utf16le')],
  ['as Notepad saves it', `\uFEFF${URL}\r\n`],
])('a secret is read from a file, %s', (_how, content) => {
  expect(new Config({ DATABASE_URL_FILE: fileOf(content) }).databaseUrl).toBe(URL);
});

test('a secret may be given in both forms only if they agree', () => {
  const DATABASE_URL_FILE = fileOf(URL);
  expect(new Config({ DATABASE_URL: URL, DATABASE_URL_FILE }).databaseUrl).toBe(URL);
  expect(() => new Config({ DATABASE_URL: `${URL}2`, DATABASE_URL_FILE })).toThrow('are both set');
});

test.each([
  ['is empty', '\n'],
  ['has two lines', `${URL}\n${URL}`],
  ['is not text', Buffer.from([0x1f, 0x8b, 0xff])],
])('a file that %s is refused', (_fault, content) => {
  expect(() => new Config({ SMTP_URL_FILE: fileOf(content) })).toThrow(
    'SMTP_URL_FILE must be a file with one line of text',
  );
});

test('a secret that is put in place of its path is not shown', () => {
  expect(() => new Config({ DATABASE_URL_FILE: URL })).toThrow(
    /^DATABASE_URL_FILE must be the path of a file that can be read \(ENOENT\)\.$/,
  );
});
