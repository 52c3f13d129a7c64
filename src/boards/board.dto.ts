import {
  BUILT_IN_BOARDS,
  CHAINS,
  EDGES,
  JUMP_KINDS,
  type Board,
  type Card,
  type Chains,
  type Edges,
  type Jump,
  type JumpKind,
  type Special,
} from '../engine/index.js';
import {
  ChoiceField,
  CustomField,
  Dto,
  FlagField,
  IntField,
  isId,
  LimitQueryDto,
  NestedField,
  NEXT_PAGE,
  TextField,
} from '../platform/index.js';
import { phrase } from '../words/index.js';
import { LabelDto } from './board-input.dto.js';
import { DiceDto, RulesDto } from './settings.dto.js';

const nullable = { nullable: true };

@Dto()
export class JumpDto implements Jump {
  @IntField("The snake's head or the ladder's foot.") from!: number;
  @IntField('Where it leads.') to!: number;
  @ChoiceField('Down is a snake, up is a ladder.', JUMP_KINDS) kind!: JumpKind;
  @IntField('Set for a poisonous snake.', nullable) skipTurns!: number | null;
}

@Dto()
export class SpecialDto implements Special {
  @IntField('Where it lies.') cell!: number;
  @IntField('Cells to go forward, or back if negative.', nullable) move!: number | null;
  @IntField('Turns to skip.', nullable) skipTurns!: number | null;
  @FlagField('True for a card cell.', nullable) card!: true | null;
}

@Dto()
export class CardDto implements Card {
  @TextField('What the card says.') text!: string;
  @IntField('Cells to go forward, or back if negative.', nullable) move!: number | null;
  @IntField('Turns to skip.', nullable) skipTurns!: number | null;
}

@Dto({ description: 'A valid board, with its defaults filled in.' })
export class ValidBoardDto {
  @TextField('For display.', nullable) name!: string | null;
  @IntField('How many cells.') size!: number;
  @IntField('For display.') columns!: number;
  @ChoiceField('Where jumps may start and end.', EDGES) edges!: Edges;
  @ChoiceField('What happens when a jump ends where another starts.', CHAINS) chains!: Chains;
  @NestedField('Sorted by `from`.', JumpDto, { list: true }) jumps!: readonly JumpDto[];
  @NestedField('Sorted by `cell`.', SpecialDto, { list: true }) specials!: readonly SpecialDto[];
  @NestedField('Cards, drawn with replacement.', CardDto, { list: true }) deck!: readonly CardDto[];
  @NestedField('Sorted by `cell`.', LabelDto, { list: true }) labels!: readonly LabelDto[];
  @NestedField('Defaults for games on this board.', RulesDto) rules!: RulesDto;
  @NestedField('Defaults for games on this board.', DiceDto) dice!: DiceDto;
}

@Dto({ description: 'A stored board. It never changes.' })
export class BoardDto extends ValidBoardDto {
  @TextField('A UUID, or a word for a built-in board.', { example: 'standard' }) id!: string;
}

@Dto()
export class BoardPageDto {
  @NestedField("The built-in boards, then the caller's own, oldest first.", BoardDto, { list: true })
  items!: BoardDto[];
  @TextField(NEXT_PAGE, nullable) next!: string | null;
}

@Dto()
export class BoardsQueryDto extends LimitQueryDto {
  @CustomField('The `next` of the page before.', {
    optional: true,
    schema: { type: 'string' },
    expected: phrase('expected-board-id'),
    accepts: (id) => typeof id === 'string' && (BUILT_IN_BOARDS.has(id) || isId(id)),
  })
  after?: string;
}

export function validBoardView({
  name,
  size,
  columns,
  edges,
  chains,
  jumps,
  specials,
  deck,
  labels,
  rules,
  dice,
}: Board): ValidBoardDto {
  return { name, size, columns, edges, chains, jumps, specials, deck, labels, rules, dice };
}

export function boardView(id: string, board: Board): BoardDto {
  return { id, ...validBoardView(board) };
}
