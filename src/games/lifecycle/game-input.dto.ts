import { DiceInputDto, RulesInputDto } from '../../boards/index.js';
import { CHARACTERS, type Character } from '../../drawing/index.js';
import { LIMITS, ON_MISSES, type OnMiss } from '../../engine/index.js';
import {
  ChoiceField,
  CustomField,
  Dto,
  EmailField,
  FlagField,
  IdField,
  IntField,
  LanguageField,
  NameField,
  NestedField,
  PageQueryDto,
  TextField,
  TimeZoneField,
} from '../../platform/index.js';
import { NAME_LENGTH } from '../../players/index.js';
import { phrase, type Language } from '../../words/index.js';
import { readTime } from '../model/calendar.js';
import {
  GAME_STATUSES,
  SEAT_KINDS,
  VISIBILITIES,
  WEEKDAYS,
  type Weekday,
  type GameStatus,
  type SeatKind,
  type Visibility,
} from '../model/game.js';

const GAME_NAME_LENGTH = 100;
const PAUSE_REASON_LENGTH = 100;
export const EXTERNAL_ID_LENGTH = 200;
const LONGEST_DEADLINE = 30 * 24 * 60 * 60;
const METADATA = { entries: 20, keyLength: 40, valueLength: 500 };

const optional = { optional: true };

/** What a GET gives of a seat and no request can set. */
export const SEAT_OUTCOME = [
  'seat',
  'status',
  'cell',
  'place',
  'placedAt',
  'skipTurns',
  'mailStatus',
  'emailRefused',
  'token',
  'playUrl',
  'turnsOwed',
  'canWin',
  'turns',
  'lastTurn',
  'leftBecause',
  'pendingEmail',
  'declinedBy',
];
// prettier-ignore
const GAME_OUTCOME = [
  'id', 'hostId', 'commitment', 'serverSeed', 'createdAt', 'endReason', 'rematchId', 'yourSeats',
  'status', 'currentSeat', 'nextTurn', 'cells', 'places', 'winnerSeat', 'dueAt', 'awaitedSeats', 'round',
  'pausedUntil', 'pausedBy', 'pauseReason', 'pauseSecondsLeft',
  'startedAt', 'endedAt', 'clientSeedsIgnored',
];

/** The kind of seat that a request describes, or null if it describes none or two. */
export function seatKindOf({ name, playerId, email, open, bot, kind }: SeatInputDto): SeatKind | null {
  // A GET gives an open or erased seat with its kind and nothing of anyone.
  if (kind && !name && !playerId && !email && !bot) return 'open';
  const marks = { player: playerId, email, open, bot: bot || kind === 'bot' };
  const marked = (['player', 'email', 'open', 'bot'] as const).filter((marking) => marks[marking]);
  const found = marked.at(0) ?? 'guest';
  // A GET gives a player's seat with a name, so there one is allowed and ignored.
  const named = found === 'player' || (found === 'open') === (name === undefined);
  return marked.length <= 1 && named ? found : null;
}

@Dto<SeatInputDto>({
  description:
    'One of `{name}` (a guest), `{playerId}`, `{name, email}`, `{open: true}` and `{name, bot: true}`.',
  readOnly: [...SEAT_OUTCOME, 'autopilot'],
  check: (seat) => (seatKindOf(seat) ? undefined : phrase('seat-shape-unknown')),
})
export class SeatInputDto {
  @NameField('For a guest, a bot, or someone invited by mail.', { max: NAME_LENGTH, ...optional })
  name?: string;

  @IdField('A player. Anyone but the host must accept first.', optional)
  playerId?: string;

  @EmailField('Gets an invitation, and must accept first.', optional)
  email?: string;

  @TextField('Your own name for this person, which only you see. No two seats may share one.', {
    min: 1,
    max: EXTERNAL_ID_LENGTH,
    ...optional,
  })
  externalId?: string;

  @ChoiceField('What its piece looks like. No two seats may share one.', CHARACTERS, optional)
  character?: Character;

  @LanguageField(
    "Of the seat's mail and page. The default is the host's. A player's seat follows that player.",
  )
  language?: Language;

  @TimeZoneField("Of the times in its mail. The default is the game's, until the page saves the holder's.")
  timeZone?: string;

  @FlagField('For the first player who joins.', optional)
  open?: boolean;

  @FlagField('Played by the server.', optional)
  bot?: boolean;

  @ChoiceField(
    'Not needed. It lets the open seats and bots of a game that was read be posted back.',
    SEAT_KINDS,
    optional,
  )
  kind?: SeatKind;
}

@Dto()
export class DeadlineInputDto {
  @IntField('The time allowed for each turn, or for each round.', {
    min: 1,
    max: LONGEST_DEADLINE,
    example: 86_400,
  })
  seconds!: number;

  @ChoiceField(
    'What the server does when it runs out. The default is `roll`. A third `skip` in a row is a `forfeit`.',
    ON_MISSES,
    optional,
  )
  onMiss?: OnMiss;
  @ChoiceField(
    "The clock stands still on these days, in the game's `timeZone`. A PATCH that leaves them out keeps them.",
    WEEKDAYS,
    { list: { max: WEEKDAYS.length - 1 }, example: ['saturday', 'sunday'], ...optional },
  )
  restDays?: Weekday[];
}

function isMetadata(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  const entries = Object.entries(value);
  const fits = (text: unknown, most: number): boolean => typeof text === 'string' && [...text].length <= most;
  return (
    entries.length <= METADATA.entries &&
    entries.every(([key, text]) => fits(key, METADATA.keyLength) && fits(text, METADATA.valueLength))
  );
}

const MetadataField = (): PropertyDecorator =>
  CustomField("For the host's program. Anyone who can read the game sees it.", {
    optional: true,
    schema: {
      type: 'object',
      maxProperties: METADATA.entries,
      additionalProperties: { type: 'string', maxLength: METADATA.valueLength },
    },
    expected: phrase('expected-metadata', {
      entries: METADATA.entries,
      valueLength: METADATA.valueLength,
      keyLength: METADATA.keyLength,
    }),
    accepts: isMetadata,
  });

const GAME_ZONE = 'An IANA zone, for rest days, and for mail to a seat that has none. The default is `UTC`.';

@Dto({ readOnly: GAME_OUTCOME })
export class CreateGameDto {
  @NestedField('In order of play.', SeatInputDto, { list: LIMITS.seats })
  seats!: SeatInputDto[];

  @TextField('The default is `standard`.', { max: 100, example: 'milton-bradley', ...optional })
  boardId?: string;

  @NestedField("Override the board's, field by field.", RulesInputDto, optional)
  rules?: RulesInputDto;

  @NestedField("Override the board's, field by field.", DiceInputDto, optional)
  dice?: DiceInputDto;

  @NameField('For display.', { max: GAME_NAME_LENGTH, ...optional })
  name?: string;

  @ChoiceField('The default is `unlisted`. Public games are listed by `GET /games`.', VISIBILITIES, optional)
  visibility?: Visibility;

  @TimeZoneField(GAME_ZONE) timeZone?: string;
  @MetadataField() metadata?: Record<string, string>;

  @NestedField('Without one, a turn may take any time.', DeadlineInputDto, optional)
  deadline?: DeadlineInputDto;
}

@Dto({ readOnly: [...GAME_OUTCOME, 'seats', 'boardId', 'rules', 'dice'] })
export class UpdateGameDto {
  @NameField('Null removes it.', { max: GAME_NAME_LENGTH, optional: true, nullable: true }) name?:
    string | null;
  @ChoiceField('A game can become public only before anyone else has accepted.', VISIBILITIES, optional)
  visibility?: Visibility;
  @MetadataField() metadata?: Record<string, string>;
  @TimeZoneField(GAME_ZONE) timeZone?: string;
  @NestedField('Null lifts it. The turn in hand never falls due sooner than it did.', DeadlineInputDto, {
    optional: true,
    nullable: true,
  })
  deadline?: DeadlineInputDto | null;
}

@Dto()
export class GamesQueryDto extends PageQueryDto {
  @ChoiceField('Only games of this status.', GAME_STATUSES, optional)
  status?: GameStatus;
}

@Dto()
export class PublicGamesQueryDto extends GamesQueryDto {
  @FlagField('True keeps the waiting games that have an open seat, and no seat of yours.', optional)
  joinable?: boolean;
}

@Dto()
export class PauseDto {
  @CustomField("When the clock runs again. With no offset, it is in the game's `timeZone`.", {
    schema: { type: 'string', format: 'date-time' },
    expected: phrase('expected-iso-time'),
    accepts: (text) => typeof text === 'string' && readTime(text, 'UTC') !== null,
  })
  until!: string;

  @NameField('Why. Only those who may read the table talk see it. Left out, your earlier one stays.', {
    max: PAUSE_REASON_LENGTH,
    optional: true,
  })
  reason?: string;
}
