// Loaded by `node --import` into a server and its threads. It notes the syncs, renames and log writes of the embedded
// database in DISK_NOTES, and fails the database's writes while the file DISK_FULL exists.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { DATA_DIR, DISK_NOTES, DISK_FULL } = process.env;
const { openSync, closeSync, writeSync, fsync, fsyncSync, renameSync } = fs;
const notes = openSync(DISK_NOTES, 'a');
const paths = new Map();

function note(what, path = '') {
  if (path.startsWith(DATA_DIR))
    writeSync(notes, `${what} ${path.slice(DATA_DIR.length).replaceAll('\\', '/')}\n`);
}

fs.openSync = (path, ...rest) => {
  const file = openSync(path, ...rest);
  paths.set(file, String(path));
  return file;
};
fs.closeSync = (file) => {
  paths.delete(file);
  closeSync(file);
};
fs.writeSync = (file, ...rest) => {
  if (paths.get(file)?.startsWith(DATA_DIR) && fs.existsSync(DISK_FULL))
    throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  if (paths.get(file)?.includes('pg_wal')) note('write', paths.get(file));
  return writeSync(file, ...rest);
};
fs.fsyncSync = (file) => {
  fsyncSync(file);
  note('sync', paths.get(file));
};
fs.fsync = (file, done) =>
  fsync(file, (error) => {
    note('sync', paths.get(file));
    done(error);
  });
fs.renameSync = (from, to) => {
  renameSync(from, to);
  note('rename', from);
};
syncBuiltinESMExports();
