import { ANALYSIS_LIMITS, type Analysis, type Quantiles, type TableAnalysis } from '../../analysis/index.js';
import { LIMITS } from '../../engine/index.js';
import { CustomField, Dto, IntField, NestedField, NumberField, TextField } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { BoardInputDto } from '../board-input.dto.js';
import { DiceInputDto, RulesInputDto } from '../settings.dto.js';

const optional = { optional: true };
const nullable = { nullable: true };
const list = { list: true } as const;

const PlayersField = (): PropertyDecorator =>
  IntField('The seats of `table`. The default is 2.', { ...LIMITS.seats, ...optional });

@Dto()
export class AnalysisInputDto {
  @NestedField("In place of the board's own.", RulesInputDto, optional) rules?: RulesInputDto;
  @NestedField("In place of the board's own.", DiceInputDto, optional) dice?: DiceInputDto;
  @PlayersField() players?: number;
}

@Dto({ refusal: 'invalid-board' })
export class DraftAnalysisInputDto {
  @NestedField('As for `POST /boards`.', BoardInputDto) board!: BoardInputDto;
  @PlayersField() players?: number;
}

@Dto({ description: 'The first turn by which each share of games has finished; null if it is not reached.' })
export class QuantilesDto implements Quantiles {
  @IntField('One game in 40.', nullable) '0.025'!: number | null;
  @IntField('A quarter.', nullable) '0.25'!: number | null;
  @IntField('Half.', nullable) '0.5'!: number | null;
  @IntField('Three quarters.', nullable) '0.75'!: number | null;
  @IntField('Nine games in 10.', nullable) '0.9'!: number | null;
  @IntField('All but one game in 40.', nullable) '0.975'!: number | null;
}

@Dto({ description: 'A game of several seats, until the first finishes.' })
export class TableAnalysisDto implements TableAnalysis {
  @IntField('How many seats.') players!: number;
  @NumberField('The turns of all seats together.') meanTotalTurns!: number;
  @NestedField('Of the turns of all seats together.', QuantilesDto) quantiles!: QuantilesDto;
  @NumberField('Seat 0 plays first.', list) winChanceBySeat!: number[];

  @NumberField(
    `The mean number of rounds, to the end that \`playUntil\` sets, with a \`turnsPerRound\` of 1, 2, … ${LIMITS.turnsPerRound.max}.`,
    list,
  )
  meanRounds!: number[];
}

@Dto({
  description:
    'Computed, not sampled. All but `table` is about one piece alone, and skipped turns count as turns. A figure that cannot be given truly is null, with the reason in `notes`.',
})
export class AnalysisDto implements Analysis {
  @IntField('The fewest throws that can win, given the best cards.') fewestThrows!: number;

  @CustomField('The dice of each of those throws.', {
    ...list,
    schema: { type: 'array', items: { type: 'integer' } },
    expected: phrase('expected-list', { item: phrase('expected-object') }),
    accepts: Array.isArray,
  })
  shortestRoute!: number[][];

  @NumberField('The mean length of a game.', nullable) meanTurns!: number | null;
  @NumberField('Of the length of a game.', nullable) variance!: number | null;
  @IntField('The turn by which half of all games have finished.', nullable) medianTurns!: number | null;
  @IntField('The likeliest turn to finish on.', nullable) modeTurns!: number | null;
  @NestedField('Of the length of a game.', QuantilesDto) quantiles!: QuantilesDto;

  @NumberField(
    `The chance of finishing on turn 1, 2, …, until \`tail\` is below ${ANALYSIS_LIMITS.tail} or for ${ANALYSIS_LIMITS.turns} turns.`,
    list,
  )
  distribution!: number[];

  @NumberField('The chance of finishing after the end of `distribution`.') tail!: number;

  @NumberField('The turns expected to end on cell 0, 1, …', { ...list, ...nullable })
  cellVisits!: number[] | null;

  @NumberField('In a race, the tasks that a finish takes on average. Null when `cellVisits` is.', nullable)
  meanTasks!: number | null;

  @NestedField('Null under capture, or when `distribution` was cut short.', TableAnalysisDto, nullable)
  table!: TableAnalysisDto | null;

  @TextField('Why a figure is null, and what was assumed.', list) notes!: string[];
}
