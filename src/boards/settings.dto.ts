import {
  BONUS_ENDINGS,
  COMBINES,
  DICE_SOURCES,
  LIMITS,
  OVERSHOOTS,
  PLAY_UNTILS,
  type Dice,
  type Rules,
} from '../engine/index.js';
import { ChoiceField, Dto, FlagField, IntField, type FieldOptions } from '../platform/index.js';

/* A request may leave any of these fields out and an answer has them all, so each is stated once for both. */

type Field = (options?: FieldOptions) => PropertyDecorator;

const optional = { optional: true };
const rolls = { ...LIMITS.roll, list: { max: LIMITS.roll.max } };

const RULE: Record<keyof Rules, Field> = {
  startCell: (o) => IntField('0 (off the board, the default) or 1.', { min: 0, max: 1, ...o }),
  winningCell: (o) => IntField("The goal, from 2 to the board's size, which is the default.", o),
  overshoot: (o) =>
    ChoiceField('Past the goal: `stay` put (the default), `bounce` back, or `win`.', OVERSHOOTS, o),
  entryRolls: (o) =>
    IntField('Rolls that let a piece on cell 0 enter. With none, any roll moves it.', { ...rolls, ...o }),
  bonusRolls: (o) => IntField('Rolls that earn another throw.', { ...rolls, example: [6], ...o }),
  bonusOnDoubles: (o) => FlagField('Two or more dice, all alike, earn another throw.', o),
  bonusLimit: (o) =>
    IntField('The most throws in one turn. The default is 3.', { ...LIMITS.bonusLimit, ...o }),
  onBonusLimit: (o) =>
    ChoiceField(
      'When the last allowed throw would earn another. The default is `end-turn`.',
      BONUS_ENDINGS,
      o,
    ),
  capture: (o) => FlagField('Ending a move on other pieces sends them to the start.', o),
  playUntil: (o) =>
    ChoiceField(
      '`first` (the default): the first to finish ends the game. `all`: play on for places.',
      PLAY_UNTILS,
      o,
    ),
  turnsPerRound: (o) =>
    IntField(
      'Play in rounds: every seat has this many turns in each, in any order. Null (the default) is strict rotation. Not with `capture` or scripted dice.',
      { ...LIMITS.turnsPerRound, nullable: true, ...o },
    ),
};

const DIE: Record<keyof Dice, Field> = {
  count: (o) => IntField('How many dice. The default is 1.', { ...LIMITS.diceCount, ...o }),
  faces: (o) => IntField('The default is 6.', { ...LIMITS.faces, ...o }),
  weights: (o) =>
    IntField('One for each face, for a loaded die; null for equal chances.', {
      ...LIMITS.weight,
      list: { max: LIMITS.faces.max },
      nullable: true,
      ...o,
    }),
  combine: (o) => ChoiceField('How the dice make the roll. The default is `sum`.', COMBINES, o),
  source: (o) =>
    ChoiceField(
      '`fair` (the default): drawn from the seeds. `scripted`: taken from `script`. `manual`: real dice, reported with each turn.',
      DICE_SOURCES,
      o,
    ),
  script: (o) =>
    IntField('Faces, used one die at a time across all seats, starting over when used up.', {
      min: 1,
      max: LIMITS.faces.max,
      list: { max: LIMITS.script },
      nullable: true,
      ...o,
    }),
};

@Dto({ description: 'Rules that override others, field by field.' })
export class RulesInputDto implements Partial<Rules> {
  @RULE.startCell(optional) startCell?: Rules['startCell'];
  @RULE.winningCell(optional) winningCell?: Rules['winningCell'];
  @RULE.overshoot(optional) overshoot?: Rules['overshoot'];
  @RULE.entryRolls(optional) entryRolls?: Rules['entryRolls'];
  @RULE.bonusRolls(optional) bonusRolls?: Rules['bonusRolls'];
  @RULE.bonusOnDoubles(optional) bonusOnDoubles?: Rules['bonusOnDoubles'];
  @RULE.bonusLimit(optional) bonusLimit?: Rules['bonusLimit'];
  @RULE.onBonusLimit(optional) onBonusLimit?: Rules['onBonusLimit'];
  @RULE.capture(optional) capture?: Rules['capture'];
  @RULE.playUntil(optional) playUntil?: Rules['playUntil'];
  @RULE.turnsPerRound(optional) turnsPerRound?: number | null;
}

@Dto()
export class RulesDto implements Rules {
  @RULE.startCell() startCell!: Rules['startCell'];
  @RULE.winningCell() winningCell!: Rules['winningCell'];
  @RULE.overshoot() overshoot!: Rules['overshoot'];
  @RULE.entryRolls() entryRolls!: Rules['entryRolls'];
  @RULE.bonusRolls() bonusRolls!: Rules['bonusRolls'];
  @RULE.bonusOnDoubles() bonusOnDoubles!: Rules['bonusOnDoubles'];
  @RULE.bonusLimit() bonusLimit!: Rules['bonusLimit'];
  @RULE.onBonusLimit() onBonusLimit!: Rules['onBonusLimit'];
  @RULE.capture() capture!: Rules['capture'];
  @RULE.playUntil() playUntil!: Rules['playUntil'];
  @RULE.turnsPerRound() turnsPerRound?: number | null;
}

@Dto({ description: 'Dice that override others, field by field.' })
export class DiceInputDto implements Partial<Dice> {
  @DIE.count(optional) count?: Dice['count'];
  @DIE.faces(optional) faces?: Dice['faces'];
  @DIE.weights(optional) weights?: Dice['weights'];
  @DIE.combine(optional) combine?: Dice['combine'];
  @DIE.source(optional) source?: Dice['source'];
  @DIE.script(optional) script?: Dice['script'];
}

@Dto()
export class DiceDto implements Dice {
  @DIE.count() count!: Dice['count'];
  @DIE.faces() faces!: Dice['faces'];
  @DIE.weights() weights!: Dice['weights'];
  @DIE.combine() combine!: Dice['combine'];
  @DIE.source() source!: Dice['source'];
  @DIE.script() script!: Dice['script'];
}
