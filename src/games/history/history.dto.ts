import { ApiProperty } from '@nestjs/swagger';
import { DiceDto, RulesDto, SpecialDto } from '../../boards/index.js';
import {
  CHAINS,
  PLAYED_BYS,
  TURN_KINDS,
  type Chains,
  type PlayedBy,
  type TurnKind,
} from '../../engine/index.js';
import {
  CauseDto,
  ChoiceField,
  Dto,
  FlagField,
  IdField,
  IntField,
  NestedField,
  TextField,
  TimeField,
} from '../../platform/index.js';
import { FINDING_CODES, RECORD_FORMAT, type Finding, type GameRecord } from '../../record/index.js';

const nullable = { nullable: true };
const list = { list: true } as const;

@Dto()
export class AtTurnQueryDto {
  @IntField('As it stood after this turn. 0 is the start; the default is the latest.', {
    min: 0,
    optional: true,
  })
  turn?: number;
}

@Dto()
export class AuditProblemDto extends CauseDto {
  @IntField('Where it lies; 0 is the setup.') turn!: number;
  @ChoiceField('What kind of problem.', FINDING_CODES) code!: Finding['code'];
}

@Dto()
export class AuditDto {
  @FlagField('Whether playing the game again from its seed gives every stored row, and its current state.')
  valid!: boolean;
  @IntField('How many turns were played again.') turnsChecked!: number;
  @NestedField('The first 100, by turn.', AuditProblemDto, list) problems!: AuditProblemDto[];
}

@Dto()
class RecordJumpDto {
  @IntField('Where it starts.') from!: number;
  @IntField('Where it leads.') to!: number;
  @IntField('Set for a poisonous snake.', nullable) skipTurns!: number | null;
}

@Dto()
class RecordCardDto {
  @IntField('Cells to go forward, or back if negative.', nullable) move!: number | null;
  @IntField('Turns to skip.', nullable) skipTurns!: number | null;
}

@Dto()
class RecordBoardDto {
  @IntField('How many cells.') size!: number;
  @ChoiceField('What happens when a jump ends where another starts.', CHAINS) chains!: Chains;
  @NestedField('Sorted by `from`.', RecordJumpDto, list) jumps!: RecordJumpDto[];
  @NestedField('Sorted by `cell`.', SpecialDto, list) specials!: SpecialDto[];
  @NestedField('Without their text.', RecordCardDto, list) deck!: RecordCardDto[];
}

@Dto()
class RecordRulesDto extends RulesDto {
  @IntField('Only in a game of rounds, whose `engine` is 2.', { optional: true })
  declare turnsPerRound?: number;
}

@Dto()
class RecordSetupDto {
  @IdField('The game.') gameId!: string;
  @IntField('The version of the rules that it is played by: 1 for strict rotation, 2 for rounds.')
  engine!: number;
  @IntField('How many seats.') seatCount!: number;
  @TextField("The SHA-256 of the server seed's bytes.") commitment!: string;
  @NestedField('As played.', RecordRulesDto) rules!: RecordRulesDto;
  @NestedField('As played.', DiceDto) dice!: DiceDto;
  @NestedField('The part of the board that decides play.', RecordBoardDto) board!: RecordBoardDto;
}

@Dto()
class RecordMoveDto {
  @IntField('The face of each die.', list) dice!: number[];
  @IntField('The number that they make.') roll!: number;
  @IntField('Where the piece stood.') fromCell!: number;
  @IntField('Where it ended.') toCell!: number;
  @IntField('The index in the deck of the card that was drawn.', nullable) card!: number | null;
}

@Dto()
class RecordTurnDto {
  @IntField('Counted from 1.') number!: number;
  @IntField('Null for an abort.', nullable) seat!: number | null;
  @ChoiceField('Only a `roll` has moves.', TURN_KINDS) kind!: TurnKind;
  @ChoiceField('Who or what played it.', PLAYED_BYS) playedBy!: PlayedBy;
  @TextField('As the player sent it.', nullable) clientSeed!: string | null;
  @TimeField('With milliseconds.') playedAt!: string;
  @NestedField('One for each throw.', RecordMoveDto, list) moves!: RecordMoveDto[];
  @TextField('Of the hash before and the rest of this turn.') hash!: string;
}

@Dto({ description: 'A whole game as one file, which `ladderpost verify` checks with no server.' })
export class GameRecordDto implements GameRecord {
  @ChoiceField('The version of this format.', [RECORD_FORMAT]) format!: typeof RECORD_FORMAT;

  @ApiProperty({
    description: 'By seat. Not hashed, so that they can be erased.',
    type: 'array',
    items: { type: 'string', nullable: true },
  })
  names!: (string | null)[];

  @TextField('Null until the game is over.', nullable) serverSeed!: string | null;
  @NestedField('Hashed as "turn 0".', RecordSetupDto) setup!: RecordSetupDto;
  @NestedField('Oldest first.', RecordTurnDto, list) turns!: RecordTurnDto[];
}
