import * as v from 'valibot';
import { isKnownEngine, PLAYED_BYS, TURN_KINDS, unknownEngine } from '../engine/index.js';
import { RECORD_FORMAT, type GameRecord } from './format.js';
import { hex, setup, text } from './setups.js';

export class UnreadableRecord extends Error {}

// A turn's numbers have no range here, so that the referee can report a wrong one with its turn.
const number = v.pipe(v.number(), v.finite());
const turn = v.strictObject({
  number,
  seat: v.nullable(number),
  kind: v.picklist(TURN_KINDS),
  playedBy: v.picklist(PLAYED_BYS),
  clientSeed: v.nullable(text),
  playedAt: text,
  hash: v.string(),
  moves: v.array(
    v.strictObject({
      dice: v.array(number),
      roll: number,
      fromCell: number,
      toCell: number,
      card: v.nullable(number),
    }),
  ),
});

const record: v.GenericSchema<GameRecord> = v.object({
  format: v.literal(RECORD_FORMAT),
  names: v.array(v.nullable(v.string())),
  serverSeed: v.nullable(hex),
  setup,
  turns: v.array(turn),
});

const versioned = v.object({ setup: v.object({ engine: v.number() }) });

/** Checks a record's shape, and trusts nothing else about it. Throws `UnreadableRecord`. */
export function readRecord(json: string): GameRecord {
  const given = parse(json);
  // The version comes first: a later one may differ anywhere, and no other fault would name the cause.
  if (v.is(versioned, given) && !isKnownEngine(given.setup.engine))
    throw new UnreadableRecord(unknownEngine(given.setup.engine));

  const result = v.safeParse(record, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new UnreadableRecord(
    `Not a game record: ${path ? `at ${path}: ` : ''}${issue.message}`.slice(0, 300),
  );
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new UnreadableRecord(`Not JSON: ${(error as SyntaxError).message}`);
  }
}
