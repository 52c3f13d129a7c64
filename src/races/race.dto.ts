import { DiceDto, DiceInputDto, LabelDto, RulesDto, RulesInputDto } from '../boards/index.js';
import { LIMITS } from '../engine/index.js';
import { readTime } from '../games/index.js';
import {
  ChoiceField,
  CustomField,
  Dto,
  FlagField,
  IdField,
  IntField,
  NameField,
  NestedField,
  NEXT_PAGE,
  PageQueryDto,
  TextField,
  TimeField,
} from '../platform/index.js';
import { phrase } from '../words/index.js';
import { isoTime } from './entry.js';
import { GATES, RACE_STATUSES, type Race, type RaceStatus, type TaskGate } from './race.js';

const optional = { optional: true };
const nullable = { nullable: true };

const SECRETS = ['joinCode', 'moderatorToken'] as const;
const NAME = { max: 100 };
const GATE =
  "What closes a task: `none` (the default; tasks are only shown), `honour` (any proof), `approval` (a moderator) or `answer` (the right one; only for the board's owner).";

const MomentField = (description: string): PropertyDecorator =>
  CustomField(`${description} With no offset it is in UTC.`, {
    ...optional,
    ...nullable,
    schema: { type: 'string', example: '2099-01-09T18:00:00Z' },
    expected: phrase('expected-iso-time'),
    accepts: (text) => typeof text === 'string' && readTime(text, 'UTC') !== null,
  });

@Dto()
export class CreateRaceDto {
  @NameField('For display.', NAME) name!: string;
  @TextField('Its labels are the tasks. The default is `standard`.', { max: 100, ...optional })
  boardId?: string;
  @ChoiceField(GATE, GATES, optional) gate?: TaskGate;
  @NestedField("In place of the board's own. A race has no rounds.", RulesInputDto, optional)
  rules?: RulesInputDto;
  @NestedField("In place of the board's own.", DiceInputDto, optional) dice?: DiceInputDto;
  @IntField('How many tasks each entrant may skip. The default is 0.', { min: 0, max: 100, ...optional })
  passes?: number;
  @FlagField('Lets `cafe` match `café`.', optional) ignoreAccents?: boolean;
  @MomentField('When it starts by itself.') startsAt?: string | null;
  @MomentField('When it ends by itself.') endsAt?: string | null;
}

// prettier-ignore
const RACE_OUTCOME = [
  'id', 'hostId', 'boardId', 'gate', 'rules', 'dice', 'passes', 'ignoreAccents', 'status', 'endedAt', 'createdAt',
  'joinCode', 'joinUrl', 'moderatorToken', 'moderatorUrl',
];

@Dto({ readOnly: RACE_OUTCOME })
export class UpdateRaceDto {
  @NameField('For display.', { ...NAME, ...optional }) name?: string;
  @MomentField('Only while it waits.') startsAt?: string | null;
  @MomentField('Null for no end date.') endsAt?: string | null;
  @FlagField('Whether the code lets anyone join.', optional) joinOpen?: boolean;

  @NestedField('Changes these tasks for this race alone. What one leaves out stays as it was.', LabelDto, {
    list: { max: LIMITS.size.max },
    ...optional,
  })
  corrections?: LabelDto[];

  @ChoiceField('The secrets to replace. The old ones stop working.', SECRETS, {
    list: { max: 2 },
    ...optional,
  })
  replace?: (typeof SECRETS)[number][];
}

export const JoinCodeField = (description: string): PropertyDecorator =>
  TextField(`${description} Case and spaces do not matter.`, { max: 40, ...optional });

@Dto()
export class RacesQueryDto extends PageQueryDto {
  @JoinCodeField('Gives the race that has this code, and needs no token.') joinCode?: string;
}

@Dto({ description: 'One-seat games on one board, each played at its own pace.' })
export class RaceDto {
  @IdField('Whoever has it can watch the race.') id!: string;
  @TextField('Null once the host is erased.', nullable) name!: string | null;
  @IdField('Null once the host is erased.', nullable) hostId!: string | null;
  @TextField('Its labels are the tasks.') boardId!: string;
  @ChoiceField('What closes a task.', GATES) gate!: TaskGate;
  @NestedField('Of every game.', RulesDto) rules!: RulesDto;
  @NestedField('Of every game.', DiceDto) dice!: DiceDto;
  @IntField('How many tasks each entrant may skip.') passes!: number;
  @FlagField('Whether answers match without their accents.') ignoreAccents!: boolean;
  @ChoiceField('Once it is `finished`, the places are final.', RACE_STATUSES) status!: RaceStatus;
  @FlagField('Whether the code lets anyone join.') joinOpen!: boolean;
  @TimeField('When it starts or started.', nullable) startsAt!: string | null;
  @TimeField('When it ends by itself.', nullable) endsAt!: string | null;
  @TimeField('When it ended.', nullable) endedAt!: string | null;
  @TimeField('When it was made.') createdAt!: string;
  @NestedField("Tasks that differ from the board's.", LabelDto, { list: true })
  corrections!: readonly LabelDto[];
  @TextField('For the host: what entrants type at `/join`.', optional) joinCode?: string;
  @TextField('For the host: a link that holds the code.', optional) joinUrl?: string;
  @TextField('For the host: a bearer token that reads and reviews submissions.', optional)
  moderatorToken?: string;
  @TextField("For the host: the moderators' page, with that token.", optional) moderatorUrl?: string;
}

@Dto()
export class RacePageDto {
  @NestedField('Newest first.', RaceDto, { list: true }) items!: RaceDto[];
  @IdField(NEXT_PAGE, nullable) next!: string | null;
}

/** What anyone with the race's id may see. */
export function raceView(race: Race): RaceDto {
  return {
    id: race.id,
    name: race.name,
    hostId: race.hostId,
    boardId: race.boardId,
    gate: race.gate,
    rules: race.rules,
    dice: race.dice,
    passes: race.passes,
    ignoreAccents: race.ignoreAccents,
    status: race.settledAs,
    joinOpen: race.joinOpen && !race.endedAt,
    startsAt: isoTime(race.startsAt),
    endsAt: isoTime(race.endsAt),
    endedAt: isoTime(race.endedAt),
    createdAt: race.createdAt.toISOString(),
    corrections: race.corrections.map(({ cell, text, choices }) => ({ cell, text, choices })),
  };
}

export function hostsRaceView(race: Race, publicUrl: string): RaceDto {
  const { id, corrections, joinCode, moderatorToken } = race;
  return {
    ...raceView(race),
    corrections,
    ...(joinCode && { joinCode, joinUrl: `${publicUrl}/join/${joinCode}` }),
    ...(moderatorToken && { moderatorToken, moderatorUrl: `${publicUrl}/moderate/${id}#${moderatorToken}` }),
  };
}
