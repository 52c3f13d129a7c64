import { fieldErrorView } from '../../src/platform/problems/problem.dto.js';
import { readBoardFile } from '../../src/importing/index.js';

const bytesOf = (file) => (typeof file === 'string' ? Buffer.from(file) : file);

/** The reading of a file that must be readable, with its jumps as text such as `4>14 17>7`. */
export function read(file, options = {}) {
  const reading = readBoardFile(bytesOf(file), options);
  if (!reading.ok) throw new Error(`Refused at line ${reading.line}: ${reading.reason}`);
  const { jumps, size } = reading.input as { jumps: { from: number; to: number }[]; size: number };
  const sorted = jumps.toSorted((a, b) => a.from - b.from);
  const warnings = reading.warnings.map((warning) => fieldErrorView(warning).detail);
  return { ...reading, warnings, size, jumps: sorted.map(({ from, to }) => `${from}>${to}`).join(' ') };
}

export function expectRefusal(file, line, cause, options = {}) {
  const reading = readBoardFile(bytesOf(file), options);
  const detail = reading.ok ? undefined : fieldErrorView({ ...reading, line: undefined }).detail;
  expect({ ...reading, detail }).toMatchObject({
    ok: false,
    line,
    detail: expect.stringContaining(cause),
  });
}
