import { ApiProperty } from '@nestjs/swagger';
import { DiceDto, RulesDto } from '../../boards/index.js';
import { CHARACTERS, type Character } from '../../drawing/index.js';
import { END_REASONS, ON_MISSES, type EndReason, type OnMiss } from '../../engine/index.js';
import {
  ChoiceField,
  Dto,
  FlagField,
  IdField,
  IntField,
  NestedField,
  NEXT_PAGE,
  TextField,
  TimeField,
} from '../../platform/index.js';
import {
  GAME_STATUSES,
  SEAT_KINDS,
  SEAT_STATUSES,
  VISIBILITIES,
  WAYS_OUT,
  WEEKDAYS,
  type Weekday,
  type GameStatus,
  type SeatKind,
  type SeatStatus,
  type Visibility,
  type WayOut,
} from './game.js';
import { MAIL_STATUSES, type MailStatus } from './seat-mail.js';

const nullable = { nullable: true };
const optional = { optional: true };

@Dto({ description: 'Where a game stands.' })
export class GameStateDto {
  @ChoiceField('`waiting` until every seat is taken and accepted.', GAME_STATUSES) status!: GameStatus;
  @IntField("The caller's own awaited seat, or else the first. Null unless the game is active.", nullable)
  currentSeat!: number | null;
  @IntField('The seats that a person must play now, in seat order.', { list: true }) awaitedSeats!: number[];
  @IntField('Counted from 1; null in strict rotation.', nullable) round!: number | null;
  @IntField('The number that the next turn will have.') nextTurn!: number;
  @IntField("Each seat's cell; 0 is off the board.", { list: true }) cells!: number[];

  @ApiProperty({
    description: "Each seat's place, or null.",
    type: 'array',
    items: { type: 'integer', nullable: true },
  })
  places!: (number | null)[];

  @IntField('The seat in first place.', nullable) winnerSeat!: number | null;
  @TimeField('When the turn in hand, or the round, falls due.', nullable) dueAt!: string | null;
}

@Dto()
export class SeatDto {
  @IntField('Counted from 0.') seat!: number;
  @TextField(
    'Null for an open seat, and after erasure. In a game that is or was public, only the host and the seat itself see the name and `playerId` of a seat that has not accepted.',
    nullable,
  )
  name!: string | null;
  @ChoiceField('Who plays it.', SEAT_KINDS) kind!: SeatKind;
  @ChoiceField('What its piece looks like.', CHARACTERS) character!: Character;
  @IdField("For a player's seat.", nullable) playerId!: string | null;
  @ChoiceField('Where the seat stands in the game.', SEAT_STATUSES) status!: SeatStatus;
  @IntField('0 is off the board.') cell!: number;
  @IntField('1 for the winner.', nullable) place!: number | null;
  @IntField('In rounds, the turn that settled `place`.', optional) placedAt?: number;
  @IntField('Turns that it still has to skip.') skipTurns!: number;
  @IntField('Turns that it has yet to have in this round. In rotation the current seat owes 1.')
  turnsOwed!: number;
  @IntField('In rounds, the turns that it has had, skipped ones included.', optional) turns?: number;
  @IntField('In rounds, the number of its latest turn, or 0.', optional) lastTurn?: number;
  @FlagField('It has first place, or some throws and cards would give it that.') canWin!: boolean;
  @ChoiceField(
    'Why it is out. `taken-out`: by the host. `misses`: three deadlines in a row. `absent`: the game started without it.',
    WAYS_OUT,
    optional,
  )
  leftBecause?: WayOut;
  @FlagField('The server plays its turns as they come.') autopilot!: boolean;
  @TextField(
    "Of its mail and its page. Its holder sees it, and so does the host unless it is a player's own.",
    optional,
  )
  language?: string;
  @TextField('Of the times in its mail; null until it is known. Only its holder sees it.', {
    ...optional,
    ...nullable,
  })
  timeZone?: string | null;
  @TextField('The address that was invited. Only the host sees it.', optional) email?: string;

  @ChoiceField(
    'What became of the latest mail to `email`. `delayed` is tried again, `failed` is not. `saved`: this server sends no mail, and wrote it to a file.',
    MAIL_STATUSES,
    optional,
  )
  mailStatus?: MailStatus;

  @FlagField(
    'A mail server has said that `email` does not exist or is disabled, so it can be replaced even once the seat has accepted. Only the host sees it.',
    optional,
  )
  emailRefused?: boolean;

  @TextField(
    'Takes the place of `email` once the link mailed to it is used. Only the host sees it.',
    optional,
  )
  pendingEmail?: string;
  @TextField("The host's own name for this person. Only the host sees it.", optional) externalId?: string;
  @TextField('Who declined this seat, which is still open. Only the host sees it.', optional)
  declinedBy?: string;
  @TextField("The seat's token, in the answer that made it.", optional) token?: string;
  @TextField('A link to the web page that plays this seat, given with `token`.', optional) playUrl?: string;
}

@Dto()
export class DeadlineDto {
  @IntField('The time allowed for each turn, or for each round.') seconds!: number;
  @ChoiceField('What the server does when it runs out.', ON_MISSES) onMiss!: OnMiss;
  @ChoiceField('The clock stands still on these days.', WEEKDAYS, { list: true })
  restDays!: readonly Weekday[];
}

@Dto()
export class GameDto extends GameStateDto {
  @IdField('Whoever knows it can read the game.') id!: string;
  @TextField('For display.', nullable) name!: string | null;
  @IdField('Null once the host has been deleted.', nullable) hostId!: string | null;
  @TextField('A UUID, or a word for a built-in board.', { example: 'standard' }) boardId!: string;
  @ChoiceField('Public games are listed by `GET /games`.', VISIBILITIES) visibility!: Visibility;
  @NestedField("The board's, overridden by the game's.", RulesDto) rules!: RulesDto;
  @NestedField("The board's, overridden by the game's.", DiceDto) dice!: DiceDto;
  @NestedField('Null when a turn may take any time.', DeadlineDto, nullable) deadline!: DeadlineDto | null;
  @TextField('For rest days, and for times in mail.', { example: 'Europe/London' }) timeZone!: string;
  @TimeField('The clock and the reminders stand still until then. The game can still be played.', nullable)
  pausedUntil!: string | null;
  @IntField('The seat that can end the pause, besides the host.', nullable) pausedBy!: number | null;
  @TextField('Why it is paused. Only the host and accepted seats see it.', optional) pauseReason?: string;
  @IntField('The longest pause that the caller may ask for, in an active game.', optional)
  pauseSecondsLeft?: number;
  @TextField("The SHA-256 of the server seed's bytes.") commitment!: string;
  @FlagField(
    'True for a game that was restored from a backup while in play. Its server seed may be known, so its turns take no `clientSeed`.',
  )
  clientSeedsIgnored!: boolean;
  @TextField('Null until the game is over.', nullable) serverSeed!: string | null;
  @TimeField('When it was made.') createdAt!: string;
  @TimeField('Null until play begins.', nullable) startedAt!: string | null;
  @TimeField('Null until the game is over.', nullable) endedAt!: string | null;
  @ChoiceField('Null until the game is over.', END_REASONS, nullable) endReason!: EndReason | null;

  @ApiProperty({
    description: "For the host's program. Anyone who can read the game sees it.",
    type: 'object',
    additionalProperties: { type: 'string' },
  })
  metadata!: Readonly<Record<string, string>>;

  @IdField('The game that followed this one.', nullable) rematchId!: string | null;
  @IntField("The seats that the caller's token plays.", { list: true }) yourSeats!: number[];
  @NestedField('In order of play.', SeatDto, { list: true }) seats!: SeatDto[];
}

@Dto()
export class GamePageDto {
  @NestedField('Newest first.', GameDto, { list: true }) items!: GameDto[];
  @TextField(NEXT_PAGE, nullable) next!: string | null;
}
