import assert from 'node:assert/strict';
import { kindOf, validateBoard } from '../../dist/engine/index.js';
import { readBoardFile } from '../../dist/importing/index.js';
import { fieldErrorView } from '../../dist/platform/problems/problem.dto.js';
import { encoded, serialized, WRITERS } from './board-files.js';
import { randomBoard, randomJumps } from './boards.js';

const MOST_BYTES = 1024 * 1024;
const SLIPS = ['', 'n/a', 'NaN', '1O', 'l4', '4.5', '12%', 'about 7', '7?', '4²'];
const SCRAPS = [
  ...'{}[]():,;|"\'#=-.\\/*&!?> \t\n\0\u00A0\u20280159xé',
  ...[
    '- ',
    ': ',
    '\n  ',
    '//',
    '/*',
    '---\n',
    '&a ',
    '*a',
    '<<: ',
    '!!set ',
    '\\ud800',
    '\\q',
    '1e999',
    '-1',
    'null',
  ],
  ...[
    'snakes',
    'ladders:',
    'from,to\n',
    'size',
    'mines',
    '__proto__',
    'constructor',
    'new ',
    'dict(',
    'a = ',
  ],
];

export function runCase(random, timed) {
  const [form, write] = random.pick(Object.entries(WRITERS));
  const size = random.pick([null, null, 36, 64, 144, 1024]);
  const jumps = randomJumps(random, size ?? 100, 20).map((jump) => ({ ...jump, kind: kindOf(jump) }));
  const way = random.oneIn(100) ? huge : random.pick([own, written, written, slipped, damaged, damaged]);

  let file;
  const read = (text) => {
    file = text;
    const bytes = encoded(random, text).subarray(0, MOST_BYTES);
    const reading = timed(() => readBoardFile(bytes));
    const said = (fault) => fieldErrorView({ ...fault, line: fault.line ?? undefined }).detail;
    return reading.ok
      ? { ...reading, warnings: reading.warnings.map(said) }
      : { ...reading, detail: said(reading) };
  };
  try {
    const reading = way({
      random,
      read,
      jumps,
      size,
      form,
      write: (some = jumps) => write(random, some, size),
    });
    if (!reading.ok) assert.ok(reading.detail.length < 1000, 'A refusal is too long to read');
    return `${way === written ? form : way.name}: ${reading.ok ? 'read' : 'refused'}`;
  } catch (error) {
    error.stack += `\nin ${JSON.stringify(file?.slice(0, 1000))}`;
    throw error;
  }
}

const cellsOf = (jumps) => jumps.map(({ from, to }) => `${from}→${to}`).sort();

/** A board as the service gives it comes back the same, with no warning. */
function own({ random, read }) {
  const board = randomBoard(random);
  const reading = read(serialized(random, { id: 'b1', ...board }));
  assert.ok(reading.ok, `Our own board was refused: ${reading.detail}`);
  assert.deepEqual(
    [validateBoard(reading.input).value, reading.warnings],
    [board, []],
    'Our own board changed',
  );
  return reading;
}

/** A board in any supported form is read exactly. Only a first line that could be counts may be refused. */
function written({ read, write, jumps, size }) {
  const reading = read(write());
  if (!reading.ok) assert.match(reading.detail, /could count the lines/, `Refused: ${reading.detail}`);
  else
    assert.deepEqual(
      [cellsOf(reading.input.jumps), reading.input.size],
      [cellsOf(jumps), size ?? 100],
      'Misread',
    );
  return reading;
}

/** A jump with an end that is no number is never read, and never dropped in silence. */
function slipped({ random, read, write, jumps, form }) {
  const [end, sound] = form === 'matrix' ? ['to', 'from'] : random.shuffled(['to', 'from']);
  // In a program, # begins a comment.
  const slips = form === 'program' ? SLIPS : [...SLIPS, '#REF!'];
  const [spoiled, ...rest] = random.shuffled(jumps);
  const reading = read(
    write(jumps.map((jump) => (jump === spoiled ? { ...jump, [end]: random.pick(slips) } : jump))),
  );
  if (!reading.ok) return reading;
  assert.deepEqual(cellsOf(reading.input.jumps), cellsOf(rest), 'A slip was read as a jump');
  assert.ok(
    reading.warnings.some((warning) => warning.includes('not read') && warning.includes(spoiled[sound])),
    'A jump was dropped in silence',
  );
  return reading;
}

/** Whatever is read from a damaged file is whole numbers, each jump with a line that the file has. */
function damaged({ random, read, write }) {
  const text = random.damaged(random.oneIn(5) ? serialized(random, randomBoard(random)) : write(), SCRAPS);
  const reading = read(text);
  const lines = reading.ok
    ? reading.input.jumps.map((_, n) => reading.lines[`/jumps/${n}`])
    : [reading.line ?? 1];
  const last = text.split('\n').length;
  assert.ok(
    lines.every((line) => line >= 1 && line <= last),
    'A line is not in the file',
  );
  for (const { from, to } of reading.input?.jumps ?? [])
    assert.ok(Number.isSafeInteger(from) && Number.isSafeInteger(to), 'A cell is no whole number');
  return reading;
}

/** One scrap many times over, within a file: in one run, or in as many lines as are allowed. */
function huge({ random, read, write }) {
  const text = write();
  const at = random.pick([0, random.int(0, text.length), text.length]);
  const piece = () => (random.oneIn(3) ? text.substr(random.int(0, text.length), 12) : random.pick(SCRAPS));
  const scrap = random.list(1, 3, piece).join('') || ' ';
  const filled = (unit, length) => unit.repeat(Math.floor(length / unit.length));
  const unit = random.oneIn(2) ? scrap : `${piece()}${filled(scrap, random.pick([100, 1900]))}${piece()}\n`;
  return read(
    text.slice(0, at) + filled(unit, random.pick([20_000, 90_000, 240_000, 1_000_000])) + text.slice(at),
  );
}
