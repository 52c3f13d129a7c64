import {
  ChoiceField,
  Dto,
  IdField,
  IntField,
  NestedField,
  TextField,
  TimeField,
  unionSchema,
} from '../../platform/index.js';
import { isoTime, type Entry } from '../entry.js';
import { RaceDto } from '../race.dto.js';
import { RACE_STATUSES, type RaceStatus } from '../race.js';

const nullable = { nullable: true };
const list = { list: true } as const;

@Dto()
export class ProgressDto {
  @TextField('Null for someone who was erased after the end.', nullable) name!: string | null;
  @IntField('Where their piece stands.') cell!: number;
  @IntField('From 1, with no ties.') place!: number;
  @IntField('Tasks that were passed, or closed by the host, do not count.') tasksDone!: number;
  @TimeField('When they were on the goal with no task open.', nullable) finishedAt!: string | null;
}

@Dto()
export class StandingDto extends ProgressDto {
  @IdField('Whose it is.') entrantId!: string;
}

@Dto()
export class StandingsDto {
  @ChoiceField('Once it is `finished`, the places are final.', RACE_STATUSES) status!: RaceStatus;
  @NestedField('Finishers by time, then the rest by cell and by who got there first.', StandingDto, list)
  items!: StandingDto[];
}

@Dto()
export class TriesDto {
  @IntField('Proofs, answers and passes.') tries!: number;
  @IntField('Wrong answers, rejections and passes.') misses!: number;
}

@Dto()
class EntrantTriesDto extends TriesDto {
  @IdField('Whose they are.') entrantId!: string;
  @TextField("The entrant's.", nullable) name!: string | null;
}

@Dto()
class TaskTriesDto extends TriesDto {
  @IntField('Where the task lies.') cell!: number;
  @TextField("The task's text.") text!: string;
}

@Dto()
export class RaceResultsDto {
  @NestedField('Best first.', EntrantTriesDto, list) entrants!: EntrantTriesDto[];
  @NestedField('Those that were tried, most missed first.', TaskTriesDto, list) tasks!: TaskTriesDto[];
}

@Dto()
class RaceChangedEventDto {
  @ChoiceField('The stream has opened, or the race has changed.', ['race']) event!: string;
  @NestedField('Sent as JSON.', RaceDto) data!: RaceDto;
}

@Dto()
class StandingsEventDto {
  @ChoiceField('The stream has opened, or the standings have changed.', ['standings']) event!: string;
  @TextField('Only on the last event.', { optional: true }) id?: string;
  @NestedField('Sent as JSON.', StandingsDto) data!: StandingsDto;
}

export const RACE_EVENT_SCHEMA = unionSchema(
  'RaceStreamEvent',
  'One server-sent event, with its data parsed.',
  'event',
  {
    race: RaceChangedEventDto,
    standings: StandingsEventDto,
  },
);

export function progressView(name: string | null, entry: Entry, place: number): ProgressDto {
  return { name, cell: entry.cell, place, tasksDone: entry.tasksDone, finishedAt: isoTime(entry.finishedAt) };
}
