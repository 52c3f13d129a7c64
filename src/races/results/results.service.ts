import { Injectable, type StreamableFile } from '@nestjs/common';
import { BoardsService, PicturesService, type Picture, type PictureFormat } from '../../boards/index.js';
import { LIMITS } from '../../engine/index.js';
import { csvHeader, csvRows, download } from '../../platform/index.js';
import type { Language } from '../../words/index.js';
import { taskAt, type Race } from '../race.js';
import { SubmissionsRepository, type Tally } from '../tasks/submissions.repository.js';
import { TasksService } from '../tasks/tasks.service.js';
import type { RaceResultsDto, TriesDto } from './results.dto.js';
import { StandingsService } from './standings.service.js';

const COLUMNS = [
  'name',
  'place',
  'cell',
  'task',
  'status',
  'answer',
  'text',
  'url',
  'note',
  'submittedAt',
  'reviewedAt',
  'entrantId',
] as const;

/** A race that is too large for each piece to have a marker names so many leaders, and counts the rest. */
const LEADERS = 10;

@Injectable()
export class ResultsService {
  constructor(
    private readonly standings: StandingsService,
    private readonly submissions: SubmissionsRepository,
    private readonly tasks: TasksService,
    private readonly boards: BoardsService,
    private readonly pictures: PicturesService,
  ) {}

  async summary(race: Race): Promise<RaceResultsDto> {
    const board = await this.boards.ofGame(race.boardId);
    const tallies = await this.submissions.tallies(race.id);
    const [byEntrant, byCell] = [totals(tallies, 'entrantId'), totals(tallies, 'cell')];
    return {
      entrants: (await this.standings.of(race)).map(({ entrantId, name }) => ({
        entrantId,
        name,
        ...(byEntrant.get(entrantId) ?? { tries: 0, misses: 0 }),
      })),
      tasks: [...byCell]
        .map(([cell, tries]) => ({ cell, text: taskAt(race, board, cell).text, ...tries }))
        .sort((a, b) => b.misses - a.misses || a.cell - b.cell),
    };
  }

  csv(race: Race): StreamableFile {
    return download(this.lines(race), 'text/csv', 'attachment; filename="results.csv"');
  }

  async picture(race: Race, format: PictureFormat, language?: Language): Promise<Picture> {
    const { rules, dice, name: title } = race;
    const board = await this.boards.ofGame(race.boardId);
    const labels = board.labels.map(({ cell }) => ({ cell, text: taskAt(race, board, cell).text }));
    // A picture calls first place the winner, so it is given only the places that are final.
    const all = (await this.standings.of(race)).map(({ name, cell, place, finishedAt }) => ({
      name,
      cell,
      place: finishedAt || race.endedAt ? place : null,
    }));
    const named = all.length > LIMITS.seats.max ? LEADERS : all.length;
    const scene = {
      language,
      title,
      pieces: all.slice(0, named),
      others: all.slice(named).map(({ cell }) => cell),
    };
    return this.pictures.draw({ format, board: { ...board, labels, rules, dice }, scene });
  }

  private async *lines(race: Race): AsyncGenerator<string> {
    const places = new Map((await this.standings.of(race)).map(({ entrantId, place }) => [entrantId, place]));
    yield csvHeader(COLUMNS);
    for await (const row of this.tasks.tries(race))
      yield csvRows([COLUMNS.map((name) => (name === 'place' ? places.get(row.entrantId) : row[name]))]);
  }
}

function totals<Field extends keyof Tally>(
  tallies: readonly Tally[],
  field: Field,
): Map<Tally[Field], TriesDto> {
  const sums = new Map<Tally[Field], TriesDto>();
  for (const tally of tallies) {
    const { tries = 0, misses = 0 } = sums.get(tally[field]) ?? {};
    sums.set(tally[field], { tries: tries + tally.tries, misses: misses + tally.misses });
  }
  return sums;
}
