import { DateTime } from 'luxon';
import { GAME_STATUSES, type GameStatus } from '../../games/index.js';
import { ChoiceField, CustomField, Dto, FlagField, PageQueryDto, TextField } from '../../platform/index.js';
import { phrase } from '../../words/index.js';

const optional = { optional: true };

/** A time with no offset, and a bare date, are in UTC. */
export function timeOf(text: string): DateTime {
  return DateTime.fromISO(text, { zone: 'utc' });
}

function isTime(value: unknown): boolean {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d/.test(value)) return false;
  const { year } = timeOf(value);
  return year >= 1 && year <= 9999;
}

function isTextByKey(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  return Object.values(value).every((text) => typeof text === 'string');
}

/** The filters of both the list and the spreadsheet, whose classes cannot share a parent: only the list has pages. */
const FILTERS = {
  status: ChoiceField('Only games of this status.', GAME_STATUSES, optional),
  externalId: TextField('Only games that you host, where a seat has this `externalId`.', {
    max: 200,
    ...optional,
  }),
  boardId: TextField('Only games on this board.', { max: 100, ...optional }),
  metadata: CustomField(
    'Only games whose metadata has all these entries. Write each as `<key>=<value>`. A parameter named `metadata.<key>` or `metadata[<key>]` does the same.',
    {
      optional: true,
      schema: { type: 'array', items: { type: 'string', pattern: '=' } },
      expected: phrase('expected-metadata-filter'),
      accepts: isTextByKey,
    },
  ),
  endedSince: CustomField(
    'Only games that ended at this time or later, such as `2026-09-01T08:00:00Z`. A date alone is midnight in UTC.',
    {
      optional: true,
      schema: { type: 'string' },
      expected: phrase('expected-date-or-time'),
      accepts: isTime,
      // The `+` of an offset that was not escaped arrives as a space.
      fromQuery: (text) => text.replace(/(T.*) /, '$1+'),
    },
  ),
};

@Dto()
export class GameFiltersDto {
  @FILTERS.status status?: GameStatus;
  @FILTERS.externalId externalId?: string;
  @FILTERS.boardId boardId?: string;
  @FILTERS.metadata metadata?: Record<string, string>;
  @FILTERS.endedSince endedSince?: string;
}

@Dto()
export class MyGamesQueryDto extends PageQueryDto implements GameFiltersDto {
  @FILTERS.status status?: GameStatus;
  @FILTERS.externalId externalId?: string;
  @FILTERS.boardId boardId?: string;
  @FILTERS.metadata metadata?: Record<string, string>;
  @FILTERS.endedSince endedSince?: string;

  @FlagField(
    "True keeps the games that wait for your turn, a guest's turn that you host, or your acceptance.",
    optional,
  )
  awaiting?: boolean;
}
