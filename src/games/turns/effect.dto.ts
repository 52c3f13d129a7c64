import type { Type } from '@nestjs/common';
import { BONUS_ENDINGS, type BonusEnding, type Effect, type EffectOf } from '../../engine/index.js';
import { ChoiceField, Dto, IntField, NestedField, unionSchema } from '../../platform/index.js';

const nullable = { nullable: true };
const TypeField = (type: Effect['type']): PropertyDecorator => ChoiceField('Which effect this is.', [type]);

@Dto({ description: 'The piece slid down a snake.' })
class SnakeEffectDto {
  @TypeField('snake') type!: 'snake';
  @IntField('Its head.') from!: number;
  @IntField('Its tail.') to!: number;
}

@Dto({ description: 'The piece climbed a ladder.' })
class LadderEffectDto {
  @TypeField('ladder') type!: 'ladder';
  @IntField('Its foot.') from!: number;
  @IntField('Its top, or the goal if that is lower.') to!: number;
}

@Dto({ description: 'The roll would have passed the goal, so the piece stayed.' })
class OvershootEffectDto {
  @TypeField('overshoot') type!: 'overshoot';
  @IntField('The roll that would have finished.') needed!: number;
}

@Dto({ description: 'The piece passed the goal and came back.' })
class BounceEffectDto {
  @TypeField('bounce') type!: 'bounce';
  @IntField('The goal.') from!: number;
  @IntField('Where it landed.') to!: number;
}

@Dto({ description: 'An entry roll brought the piece onto the board.' })
class EnterEffectDto {
  @TypeField('enter') type!: 'enter';
  @IntField('Cell 1.') to!: number;
}

@Dto({ description: 'The roll was not an entry roll, so the piece stayed off the board.' })
class NoEntryEffectDto {
  @TypeField('no-entry') type!: 'no-entry';
}

@Dto({ description: 'The piece landed on a special cell.' })
class SpecialEffectDto {
  @TypeField('special') type!: 'special';
  @IntField('The special cell.') from!: number;
  @IntField('Where it left the piece.') to!: number;
  @IntField('As the board gives it.', nullable) move!: number | null;
  @IntField('As the board gives it.', nullable) skipTurns!: number | null;
}

@Dto({ description: 'The piece landed on a card cell.' })
class CardEffectDto {
  @TypeField('card') type!: 'card';
  @IntField("The card's index in the deck.") card!: number;
  @IntField('The card cell.') from!: number;
  @IntField('Where the card left the piece.') to!: number;
  @IntField('As the card gives it.', nullable) move!: number | null;
  @IntField('As the card gives it.', nullable) skipTurns!: number | null;
}

@Dto({ description: 'The seat was given turns to skip, which ends its turn.' })
class HoldEffectDto {
  @TypeField('hold') type!: 'hold';
  @IntField('From all causes together.') turns!: number;
}

@Dto({ description: "Another seat's piece was sent to the start." })
class CaptureEffectDto {
  @TypeField('capture') type!: 'capture';
  @IntField('The seat that was captured.') seat!: number;
  @IntField('Where its piece stood.') from!: number;
  @IntField('The start cell.') to!: number;
}

@Dto({ description: 'The throw earned another.' })
class BonusEffectDto {
  @TypeField('bonus') type!: 'bonus';
}

@Dto()
class RestoredPieceDto {
  @IntField('Whose piece.') seat!: number;
  @IntField('Where it stood when the turn began.') to!: number;
}

@Dto({ description: 'The last throw allowed would have earned another.' })
class BonusLimitEffectDto {
  @TypeField('bonus-limit') type!: 'bonus-limit';
  @ChoiceField("The game's `onBonusLimit`.", BONUS_ENDINGS) ending!: BonusEnding;
  @NestedField('Under `forfeit-turn`, the captures that were undone.', RestoredPieceDto, { list: true })
  restored!: readonly RestoredPieceDto[];
}

@Dto({ description: 'The piece reached the goal, in a game of strict rotation.' })
class FinishEffectDto {
  @TypeField('finish') type!: 'finish';
  @IntField('1 for the winner.') place!: number;
}

@Dto({
  description:
    "The piece reached the goal, in a game of rounds. Its place shows in the state's `places` once it is settled.",
})
class GoalEffectDto {
  @TypeField('goal') type!: 'goal';
  @IntField('How many turns the seat took, skipped ones included.') turns!: number;
  @IntField('The seats that could still beat it at that moment.', { list: true })
  catchers!: readonly number[];
}

/** Typed so that an effect of the engine's cannot be left out of the spec. */
const EFFECTS: { [Kind in Effect['type']]: Type<EffectOf<Kind>> } = {
  snake: SnakeEffectDto,
  ladder: LadderEffectDto,
  overshoot: OvershootEffectDto,
  bounce: BounceEffectDto,
  enter: EnterEffectDto,
  'no-entry': NoEntryEffectDto,
  special: SpecialEffectDto,
  card: CardEffectDto,
  hold: HoldEffectDto,
  capture: CaptureEffectDto,
  bonus: BonusEffectDto,
  'bonus-limit': BonusLimitEffectDto,
  finish: FinishEffectDto,
  goal: GoalEffectDto,
};

export const EFFECT_SCHEMA = unionSchema('Effect', 'One thing that a throw did.', 'type', EFFECTS);
