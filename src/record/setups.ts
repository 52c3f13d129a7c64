import * as v from 'valibot';
import {
  BONUS_ENDINGS,
  CHAINS,
  COMBINES,
  DICE_SOURCES,
  isKnownEngine,
  LIMITS,
  OVERSHOOTS,
  PLAY_UNTILS,
  unknownEngine,
  type EngineVersion,
  type Rules,
} from '../engine/index.js';
import type { RecordSetup } from './format.js';

/*
 * The setup of each engine version: the fields that a record has, which are also the ones that are hashed.
 * A released version must never gain or lose one, or its stored games would no longer verify.
 */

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
export const text = v.pipe(
  v.string(),
  v.check((value) => !/\p{Surrogate}/u.test(value), 'The text has a lone surrogate'),
);
export const hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'Expected 64 lowercase hex digits'));

const rulesOf1 = {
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
};

const RULES = {
  1: rulesOf1,
  2: { ...rulesOf1, turnsPerRound: within(LIMITS.turnsPerRound) },
} satisfies Record<EngineVersion, v.ObjectEntries>;

const dice = {
  count: within(LIMITS.diceCount),
  faces: within(LIMITS.faces),
  weights: v.nullable(upTo(LIMITS.faces.max, within(LIMITS.weight))),
  combine: v.picklist(COMBINES),
  source: v.picklist(DICE_SOURCES),
  script: v.nullable(upTo(LIMITS.script, within({ min: 1, max: LIMITS.faces.max }))),
};
const jump = { from: cell, to: cell, skipTurns };
const special = { cell, move, skipTurns, card: v.nullable(v.literal(true)) };
const card = { move, skipTurns };

// Hashed objects are strict: a field that the hash does not cover must not pass as verified.
const common = {
  gameId: text,
  seatCount: within(LIMITS.seats),
  commitment: hex,
  dice: v.strictObject(dice),
  board: v.strictObject({
    size: within(LIMITS.size),
    chains: v.picklist(CHAINS),
    jumps: upTo(LIMITS.size.max, v.strictObject(jump)),
    specials: upTo(LIMITS.size.max, v.strictObject(special)),
    deck: upTo(LIMITS.cards, v.strictObject(card)),
  }),
};

export const setup = v.variant('engine', [
  v.strictObject({ engine: v.literal(1), rules: v.strictObject(RULES[1]), ...common }),
  v.strictObject({ engine: v.literal(2), rules: v.strictObject(RULES[2]), ...common }),
]);

/** Keeps exactly the fields of the game's engine version. */
export function toRecordSetup(game: RecordSetup): RecordSetup {
  const { gameId, engine, seatCount, commitment, board } = game;
  if (!isKnownEngine(engine)) throw new Error(unknownEngine(engine));
  return {
    gameId,
    engine,
    seatCount,
    commitment,
    rules: pick<Rules, keyof typeof rulesOf1>(game.rules, RULES[engine]),
    dice: pick(game.dice, dice),
    board: {
      size: board.size,
      chains: board.chains,
      jumps: board.jumps.map((each) => pick(each, jump)),
      specials: board.specials.map((each) => pick(each, special)),
      deck: board.deck.map((each) => pick(each, card)),
    },
  };
}

function pick<Whole, Field extends keyof Whole>(
  whole: Whole,
  fields: Record<Field, unknown>,
): Pick<Whole, Field> {
  const picked = {} as Pick<Whole, Field>;
  for (const field in fields) picked[field] = whole[field];
  return picked;
}
