import { readBoardFile } from '../../src/importing/index.js';

const bytesOf = (file) => (typeof file === 'string' ? Buffer.from(file) : file);

/** The reading of a file that must be readable, with its jumps as text such as `4>14 17>7`. */
export function read(file, options = {}) {
  const reading = readBoardFile(bytesOf(file), options);
  if (!reading.ok) throw new Error(`Refused at line ${reading.line}: ${reading.detail}`);
  const { jumps, size } = reading.input as { jumps: { from: number; to: number }[]; size: number };
  const sorted = jumps.toSorted((a, b) => a.from - b.from);
  return { ...reading, size, jumps: sorted.map(({ from, to }) => `${from}>${to}`).join(' ') };
}

export function expectRefusal(file, line, cause, options = {}) {
  expect(readBoardFile(bytesOf(file), options)).toMatchObject({
    ok: false,
    line,
    detail: expect.stringContaining(cause),
  });
}
