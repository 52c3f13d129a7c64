import {
  CHAINS,
  EDGES,
  JUMP_KINDS,
  LIMITS,
  type BoardInput,
  type CardInput,
  type Chains,
  type Edges,
  type JumpInput,
  type JumpKind,
  type Label,
  type SpecialInput,
} from '../engine/index.js';
import { ChoiceField, Dto, FlagField, IntField, NameField, NestedField } from '../platform/index.js';
import { phrase, type Cause } from '../words/index.js';
import { DiceInputDto, RulesInputDto } from './settings.dto.js';

const optional = { optional: true };
const unused = { optional: true, nullable: true };

function standsStill({ move }: { move?: number | null }): Cause | undefined {
  return move === 0 ? phrase('move-of-zero') : undefined;
}

@Dto({ description: 'Down is a snake, up is a ladder.' })
export class JumpInputDto implements JumpInput {
  @IntField("The snake's head or the ladder's foot.", { example: 4 })
  from!: number;

  @IntField('Where it leads.', { example: 14 })
  to!: number;

  @ChoiceField('Checked against the direction, if given.', JUMP_KINDS, optional)
  kind?: JumpKind;

  @IntField('Makes a snake poisonous.', { ...LIMITS.skipTurns, ...unused })
  skipTurns?: number | null;
}

@Dto<SpecialInputDto>({
  description: 'A cell with exactly one of `move`, `skipTurns` and `card`.',
  check: (special) =>
    standsStill(special) ??
    ([special.move, special.skipTurns, special.card].filter(Boolean).length === 1
      ? undefined
      : phrase('special-needs-one-effect', { cell: special.cell })),
})
export class SpecialInputDto implements SpecialInput {
  @IntField('Where it lies.')
  cell!: number;

  @IntField('Cells to go forward, or back if negative.', { ...LIMITS.move, ...unused })
  move?: number | null;

  @IntField('Turns to skip.', { ...LIMITS.skipTurns, ...unused })
  skipTurns?: number | null;

  @FlagField('Draws a card from the deck.', unused)
  card?: boolean | null;
}

@Dto<CardInputDto>({ check: standsStill })
export class CardInputDto implements CardInput {
  @NameField('What the card says.', { max: LIMITS.cardText })
  text!: string;

  @IntField('Cells to go forward, or back if negative.', { ...LIMITS.move, ...unused })
  move?: number | null;

  @IntField('Turns to skip.', { ...LIMITS.skipTurns, ...unused })
  skipTurns?: number | null;
}

@Dto({
  description:
    'Words on a cell. They are drawn, and told when a piece lands there. In a race they are its task.',
})
export class LabelDto implements Label {
  @IntField('Where it lies.')
  cell!: number;

  @NameField('What the cell says.', { max: LIMITS.labelText })
  text!: string;

  @NameField("For a race: the answers that count as right. Only the board's owner gets them.", {
    max: LIMITS.answerText,
    list: LIMITS.answers,
    ...optional,
  })
  answers?: readonly string[];

  @NameField('For a race: answers to pick from.', {
    max: LIMITS.answerText,
    list: LIMITS.choices,
    ...optional,
  })
  choices?: readonly string[];
}

@Dto({ refusal: 'invalid-board', readOnly: ['id', 'seed', 'warnings', 'doubts'] })
export class BoardInputDto implements BoardInput {
  @NameField('For display.', { max: LIMITS.boardName, ...unused })
  name?: string | null;

  @IntField('How many cells. The default is 100.', { ...LIMITS.size, ...optional })
  size?: number;

  @IntField('For display. The default is the square root of the size, rounded up.', {
    min: 1,
    max: LIMITS.size.max,
    ...optional,
  })
  columns?: number;

  @ChoiceField(
    '`no-start` (the default): no jump starts on cell 1. `open`: one may. `strict`: none starts or ends on the first or last cell.',
    EDGES,
    optional,
  )
  edges?: Edges;

  @ChoiceField(
    'A jump that ends where another starts: `reject` the board (the default), `follow` to the end, or jump `once`.',
    CHAINS,
    optional,
  )
  chains?: Chains;

  @NestedField('Snakes and ladders.', JumpInputDto, { list: { max: LIMITS.size.max }, ...optional })
  jumps?: JumpInputDto[];

  @NestedField('Crocodiles, mines and card cells.', SpecialInputDto, {
    list: { max: LIMITS.size.max },
    ...optional,
  })
  specials?: SpecialInputDto[];

  @NestedField('Cards, drawn with replacement.', CardInputDto, { list: { max: LIMITS.cards }, ...optional })
  deck?: CardInputDto[];

  @NestedField('At most one for each cell.', LabelDto, { list: { max: LIMITS.size.max }, ...optional })
  labels?: LabelDto[];

  @NestedField('Defaults for games on this board.', RulesInputDto, optional)
  rules?: RulesInputDto;

  @NestedField('Defaults for games on this board.', DiceInputDto, optional)
  dice?: DiceInputDto;
}
