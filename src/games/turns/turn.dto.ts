import { ApiProperty } from '@nestjs/swagger';
import {
  LIMITS,
  PLAYED_BYS,
  TURN_KINDS,
  type Effect,
  type Move,
  type PlayedBy,
  type TurnKind,
} from '../../engine/index.js';
import {
  ChoiceField,
  CustomField,
  Dto,
  FlagField,
  IdField,
  IntField,
  LanguageField,
  LimitQueryDto,
  NestedField,
  NEXT_PAGE,
  TextField,
  TimeField,
} from '../../platform/index.js';
import { CLIENT_SEED } from '../../record/index.js';
import { english, phrase, type Language, type Words } from '../../words/index.js';
import { EXTERNAL_ID_LENGTH } from '../lifecycle/game-input.dto.js';
import { GameStateDto } from '../model/game.dto.js';
import { turnText, type Game, type StoredTurn } from '../model/game.js';
import { EFFECT_SCHEMA } from './effect.dto.js';

const nullable = { nullable: true };

function isThrows(value: unknown): boolean {
  const isThrow = (faces: unknown): boolean =>
    Array.isArray(faces) && faces.length <= LIMITS.diceCount.max && faces.every(Number.isInteger);
  return Array.isArray(value) && value.length <= LIMITS.bonusLimit.max && value.every(isThrow);
}

@Dto()
export class PlayTurnDto {
  @IntField('Needed only by a host with a seat, to play a guest.', {
    min: 0,
    max: LIMITS.seats.max - 1,
    optional: true,
  })
  seat?: number;

  @TextField("For the host: names a guest's seat by its `externalId`.", {
    min: 1,
    max: EXTERNAL_ID_LENGTH,
    optional: true,
  })
  externalId?: string;
  @FlagField(
    "For the host: says that the guest did not ask for this roll, which the turn's text then tells.",
    { optional: true },
  )
  onBehalf?: boolean;
  @IntField(
    "Refuses the turn unless this is the game's `nextTurn`. In rounds, only if it is above that, or the seat has played since.",
    { min: 0, optional: true },
  )
  expectedTurn?: number;

  @CustomField('Stirred into the dice, so that the server cannot foresee them. Public and permanent.', {
    optional: true,
    schema: { type: 'string', pattern: CLIENT_SEED.source },
    expected: phrase('expected-client-seed'),
    accepts: (seed) => typeof seed === 'string' && CLIENT_SEED.test(seed),
  })
  clientSeed?: string;

  @CustomField('For manual dice only: exactly the throws that the turn needs.', {
    optional: true,
    example: [[6], [3]],
    schema: {
      type: 'array',
      maxItems: LIMITS.bonusLimit.max,
      items: { type: 'array', maxItems: LIMITS.diceCount.max, items: { type: 'integer' } },
    },
    expected: phrase('expected-throws'),
    accepts: isThrows,
  })
  throws?: number[][];
}

@Dto()
export class TurnsQueryDto extends LimitQueryDto {
  @IntField('A turn number.', { min: 0, optional: true })
  after: number = 0;

  @LanguageField() language?: Language;
}

@Dto({ description: 'What one throw did.' })
export class MoveDto implements Move {
  @IntField('The face of each die.', { list: true }) dice!: readonly number[];
  @IntField('The number that they make.') roll!: number;
  @IntField('Where the piece stood.') fromCell!: number;
  @IntField('Where the roll took it; null if it did not land.', nullable) landedCell!: number | null;
  @IntField('Where it ended.') toCell!: number;
  @IntField('The index in the deck of the card that was drawn.', nullable) card!: number | null;

  @ApiProperty({ description: 'In the order in which they happened.', type: 'array', items: EFFECT_SCHEMA })
  effects!: readonly Effect[];
}

@Dto()
export class TurnDto {
  @IdField('Its game.') gameId!: string;
  @IntField('Counted from 1.') number!: number;
  @IntField('Null for an abort.', nullable) seat!: number | null;
  @ChoiceField('Only a `roll` has moves.', TURN_KINDS) kind!: TurnKind;
  @ChoiceField('Who or what played it.', PLAYED_BYS) playedBy!: PlayedBy;
  @FlagField(
    'True if the host rolled or resigned for a guest who was elsewhere. This is outside the hashes.',
    {
      optional: true,
    },
  )
  onBehalf?: boolean;
  @IntField(
    'For an arrival in rounds: those of its `catchers` that could get to the goal in time. This is outside the hashes.',
    { list: true, optional: true },
  )
  chasers?: readonly number[];
  @TextField('As the player sent it.', nullable) clientSeed!: string | null;
  @TimeField('When it was played.') playedAt!: string;
  @IntField("Where the seat's piece stood; null for an abort.", nullable) fromCell!: number | null;
  @IntField('Where it ended; null for an abort.', nullable) toCell!: number | null;
  @IntField('The roll of each move.', { list: true }) rolls!: number[];
  @NestedField('One for each throw.', MoveDto, { list: true }) moves!: readonly MoveDto[];
  @TextField('The turn in a sentence.', { example: 'Ada rolled 3 and slid down the snake from 17 to 7.' })
  text!: string;
  @TextField('Its link in the hash chain. Keep it as a receipt: no rewritten history can match it.')
  hash!: string;
}

@Dto()
export class PlayedTurnDto extends TurnDto {
  @NestedField(
    'The rest of the seat’s turns of this round, then those that the server played: bots, autopilot and skips.',
    TurnDto,
    { list: true },
  )
  followUps!: TurnDto[];
  @NestedField('After the follow-ups.', GameStateDto) state!: GameStateDto;
}

@Dto()
export class TurnPageDto {
  @NestedField('Oldest first.', TurnDto, { list: true }) items!: TurnDto[];
  @IntField(NEXT_PAGE, nullable) next!: number | null;
}

export function turnView(game: Game, turn: StoredTurn, words = english): TurnDto {
  return {
    gameId: game.id,
    number: turn.number,
    seat: turn.seat,
    kind: turn.kind,
    playedBy: turn.playedBy,
    onBehalf: turn.onBehalf || undefined,
    chasers: turn.chasers,
    clientSeed: turn.clientSeed,
    playedAt: turn.playedAt,
    fromCell: turn.fromCell,
    toCell: turn.toCell,
    rolls: turn.moves.map(({ roll }) => roll),
    moves: turn.moves,
    text: turnText(game, turn, words),
    hash: turn.hash,
  };
}

export function playedTurnView(
  game: Game,
  [turn, ...followUps]: readonly StoredTurn[],
  state: GameStateDto,
  words: Words,
): PlayedTurnDto {
  return Object.assign(turnView(game, turn, words), {
    followUps: followUps.map((followUp) => turnView(game, followUp, words)),
    state,
  });
}
