import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { createReadStream } from 'node:fs';
import { finishChance } from '../analysis/index.js';
import { winnerOf, type GameState } from '../engine/index.js';
import {
  readRecord,
  receiptIn,
  remarksOn,
  verifyRecord,
  type GameRecord,
  type Receipt,
  type Verdict,
} from '../record/index.js';
import { counted, english } from '../words/index.js';
import { complain, remark, say, UsageError } from './terminal.js';

const EXIT_CODES = { valid: 0, invalid: 1, unreadable: 2, incomplete: 3 };
/** Room for the longest game that the rules allow, indented and in UTF-16. */
const MOST_MIB = 256;
const LONG_GAME = 20_000;

export async function verify(file: string, receiptTexts: readonly string[]): Promise<number> {
  const receipts = receiptTexts.map(readReceipt);
  try {
    const record = readRecord(await readText(file));
    if (record.turns.length > LONG_GAME) remark(`Checking ${counted(record.turns.length, 'turn')}…`);

    const verdict = verifyRecord(record, receipts);
    for (const line of report(record, verdict, receipts)) say(line);
    return EXIT_CODES[verdict.outcome];
  } catch (error) {
    // Whatever it is, it must not end the process with 1, which accuses the record.
    complain(`${file === '-' ? 'Standard input' : file} cannot be read. ${(error as Error).message}`);
    return EXIT_CODES.unreadable;
  }
}

function readReceipt(text: string): Receipt {
  const receipt = receiptIn(text);
  if (receipt) return receipt;
  throw new UsageError(`A receipt is a turn's number, a colon and its hash of 64 hex digits, not "${text}".`);
}

async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === '-'
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_MIB * 2 ** 20) throw new Error(`It is over ${MOST_MIB} MiB, and no record is.`);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  try {
    // Windows PowerShell's `>` writes UTF-16, with a byte-order mark.
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(
      'It is neither UTF-8 nor UTF-16 with a byte-order mark. Save it as UTF-8, or download it again.',
    );
  }
}

function* report(record: GameRecord, verdict: Verdict, receipts: readonly Receipt[]): Generator<string> {
  if (verdict.outcome === 'invalid') {
    const { turn, code, detail } = verdict.finding;
    yield `INVALID at ${turn === 0 ? 'the setup' : `turn ${turn}`} (${code}): ${detail}`;
    yield english.t(`verify-found-${code}`);
    return;
  }
  const turns = counted(record.turns.length, 'turn');
  yield verdict.outcome === 'valid'
    ? `VALID: the whole game holds (${turns}).`
    : `INCOMPLETE: the game holds so far (${turns}).`;
  yield ending(verdict.state);
  if (!verdict.diceChecked) yield 'The record has no server seed, so the dice and cards are unchecked.';
  for (const { turn } of receipts) yield english.t('verify-receipt-matches', { turn });

  const names = verdict.state.pieces.map((_, seat) => `Seat ${seat}`);
  for (const { heading, sentences } of remarksOn(record, verdict, names, finishChance)) {
    if (heading) yield english.say(heading);
    for (const sentence of sentences) yield (heading ? '  ' : '') + english.say(sentence);
  }
}

/** By seat, never by name: names are not hashed, so nothing here vouches for them. */
function ending(state: GameState): string {
  if (state.endReason === null) return 'The record stops before the game has ended.';
  const winner = winnerOf(state);
  return `${winner === null ? 'Nobody' : `Seat ${winner}`} won (endReason: ${state.endReason}).`;
}
