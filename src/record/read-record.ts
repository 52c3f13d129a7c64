import * as v from 'valibot';
import {
  BONUS_ENDINGS,
  CHAINS,
  COMBINES,
  DICE_SOURCES,
  ENGINE_VERSION,
  LIMITS,
  OVERSHOOTS,
  PLAY_UNTILS,
  PLAYED_BYS,
  TURN_KINDS,
} from '../engine/index.js';
import { RECORD_FORMAT, type GameRecord } from './format.js';

export class UnreadableRecord extends Error {}

function within({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

function upTo<Item>(most: number, item: v.GenericSchema<Item>): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

const cell = within({ min: 1, max: LIMITS.size.max });
const rolls = upTo(LIMITS.roll.max, within(LIMITS.roll));
const skipTurns = v.nullable(within(LIMITS.skipTurns));
const move = v.nullable(within(LIMITS.move));
// RFC 8785 has no form for half a character, so text with one cannot be hashed.
const text = v.pipe(
  v.string(),
  v.check((value) => !/\p{Surrogate}/u.test(value), 'The text has a lone surrogate'),
);
const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'Expected 64 lowercase hex digits'));

// Hashed objects are strict: a field that the hash does not cover must not pass as verified.
const setup = v.strictObject({
  gameId: text,
  engine: v.literal(ENGINE_VERSION, 'This program does not know that engine version; a newer one may'),
  seatCount: within(LIMITS.seats),
  commitment: hex,
  rules: v.strictObject({
    startCell: within({ min: 0, max: 1 }),
    winningCell: cell,
    overshoot: v.picklist(OVERSHOOTS),
    entryRolls: rolls,
    bonusRolls: rolls,
    bonusOnDoubles: v.boolean(),
    bonusLimit: within(LIMITS.bonusLimit),
    onBonusLimit: v.picklist(BONUS_ENDINGS),
    capture: v.boolean(),
    playUntil: v.picklist(PLAY_UNTILS),
  }),
  dice: v.strictObject({
    count: within(LIMITS.diceCount),
    faces: within(LIMITS.faces),
    weights: v.nullable(upTo(LIMITS.faces.max, within(LIMITS.weight))),
    combine: v.picklist(COMBINES),
    source: v.picklist(DICE_SOURCES),
    script: v.nullable(upTo(LIMITS.script, within({ min: 1, max: LIMITS.faces.max }))),
  }),
  board: v.strictObject({
    size: within(LIMITS.size),
    chains: v.picklist(CHAINS),
    jumps: upTo(LIMITS.size.max, v.strictObject({ from: cell, to: cell, skipTurns })),
    specials: upTo(
      LIMITS.size.max,
      v.strictObject({ cell, move, skipTurns, card: v.nullable(v.literal(true)) }),
    ),
    deck: upTo(LIMITS.cards, v.strictObject({ move, skipTurns })),
  }),
});

// Any number will do in a turn: a wrong one is the referee's to find, with its turn.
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

/** Checks a record's shape, and trusts nothing else about it. Throws `UnreadableRecord`. */
export function readRecord(json: string): GameRecord {
  const result = v.safeParse(record, parse(json), { abortEarly: true });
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
