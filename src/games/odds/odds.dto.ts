import type { SeatLuck } from '../../analysis/index.js';
import { Dto, IntField, NestedField, NumberField, TextField } from '../../platform/index.js';
import { MOST_POINTS } from './digest.js';

const list = { list: true } as const;
const NOTES = 'Why chances are null, and what was assumed.';

@Dto()
export class OddsPointDto {
  @IntField('As things stood after this turn. 0 is the start.')
  turn!: number;

  @NumberField(
    "Each seat's chance of first place if all play on: all 0 if the game was aborted with no winner, and null under capture.",
    { ...list, nullable: true },
  )
  winChanceBySeat!: number[] | null;
}

@Dto({ description: 'What a seat has thrown and met so far.' })
export class SeatLuckDto implements SeatLuck {
  @IntField('Counted from 0.') seat!: number;
  @IntField('Bonus throws included.') throws!: number;
  @IntField('How often a die showed 1, 2, …', list) faceCounts!: number[];
  @IntField('Snakes slid down.') snakes!: number;
  @IntField('Ladders climbed.') ladders!: number;
}

@Dto()
export class OddsDto extends OddsPointDto {
  @NestedField('In order of seat.', SeatLuckDto, list) seats!: SeatLuckDto[];
  @TextField(NOTES, list) notes!: string[];
}

@Dto()
export class OddsHistoryDto {
  @IntField(`1, or the power of two that keeps a long game to ${MOST_POINTS} points.`) step!: number;
  @NestedField('The start, every `step` turns, and the latest turn.', OddsPointDto, list)
  points!: OddsPointDto[];
  @TextField(NOTES, list) notes!: string[];
}
