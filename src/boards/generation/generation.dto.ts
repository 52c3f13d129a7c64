import { DIFFICULTIES, type BoardRecipe, type Difficulty } from '../../analysis/index.js';
import { CHAINS, EDGES, LIMITS, type Chains, type Edges } from '../../engine/index.js';
import {
  ChoiceField,
  CustomField,
  Dto,
  FlagField,
  IntField,
  NameField,
  NestedField,
  NumberField,
  TextField,
} from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { CardInputDto, JumpInputDto, LabelDto, SpecialInputDto } from '../board-input.dto.js';
import { ValidBoardDto } from '../board.dto.js';
import { DiceInputDto, RulesInputDto } from '../settings.dto.js';

const SEED_LENGTH = 100;
const LONGEST_TARGET = 10_000;

const optional = { optional: true };
const count = { min: 0, max: LIMITS.size.max, ...optional };

@Dto({
  description: 'Takes one of `difficulty`, the counts of `snakes` and `ladders`, and `targetMeanTurns`.',
})
export class BoardRecipeDto implements Omit<BoardRecipe, 'seed'> {
  @NameField('For display.', { max: LIMITS.boardName, ...optional })
  name?: string;

  @IntField('How many cells. The default is 100.', { ...LIMITS.size, ...optional })
  size?: number;

  @CustomField('The same request with the same seed gives the same board. A number counts as its digits.', {
    ...optional,
    schema: { type: 'string', minLength: 1, maxLength: SEED_LENGTH },
    expected: phrase('expected-board-seed', { max: SEED_LENGTH }),
    accepts: (seed) =>
      typeof seed === 'string' ? seed !== '' && [...seed].length <= SEED_LENGTH : Number.isSafeInteger(seed),
  })
  seed?: string | number;

  @ChoiceField(
    'A jump for every 10 cells, each a snake with chance 0.3, 0.5 (`medium`, the default) or 0.7.',
    DIFFICULTIES,
    optional,
  )
  difficulty?: Difficulty;

  @IntField('How many snakes in all. If only `ladders` is given, none are added.', count)
  snakes?: number;

  @IntField('How many ladders in all. If only `snakes` is given, none are added.', count)
  ladders?: number;

  @NumberField("The `meanTurns` of the board's analysis, to within 2%.", {
    min: 1,
    max: LONGEST_TARGET,
    ...optional,
  })
  targetMeanTurns?: number;

  @NestedField('Snakes and ladders to keep. They count toward the numbers.', JumpInputDto, {
    list: { max: LIMITS.size.max },
    ...optional,
  })
  jumps?: JumpInputDto[];

  @NestedField('Special cells to keep. No jump is laid from one.', SpecialInputDto, {
    list: { max: LIMITS.size.max },
    ...optional,
  })
  specials?: SpecialInputDto[];

  @NestedField('Cards to keep.', CardInputDto, { list: { max: LIMITS.cards }, ...optional })
  deck?: CardInputDto[];

  @NestedField('Labels to keep.', LabelDto, { list: { max: LIMITS.size.max }, ...optional })
  labels?: LabelDto[];

  @IntField('For display, as for any board.', { min: 1, max: LIMITS.size.max, ...optional })
  columns?: number;

  @ChoiceField('As for any board. The jumps that are added make no chain.', CHAINS, optional)
  chains?: Chains;

  @ChoiceField('Where jumps may start and end, as for any board.', EDGES, optional)
  edges?: Edges;

  @NestedField('Defaults for games on this board.', RulesInputDto, optional)
  rules?: RulesInputDto;

  @NestedField('Defaults for games on this board.', DiceInputDto, optional)
  dice?: DiceInputDto;
}

@Dto()
export class GenerateQueryDto {
  @FlagField('Store nothing. No token is needed then.', optional)
  dryRun?: boolean;
}

@Dto({ description: 'A board that was made to order.' })
export class GeneratedBoardDto extends ValidBoardDto {
  @TextField('Absent after a dry run.', optional)
  id?: string;

  @TextField('Send it with the same request to get the same board.')
  seed!: string;
}
