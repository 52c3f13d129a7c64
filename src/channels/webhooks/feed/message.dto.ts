import type { Type } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { END_REASONS, type EndReason } from '../../../engine/index.js';
import {
  SHARED_EVENT_TYPES,
  GAME_EVENT_TYPES,
  GameStateDto,
  TurnDto,
  type GameEventType,
} from '../../../games/index.js';
import {
  ChoiceField,
  Dto,
  IdField,
  IntField,
  NestedField,
  TextField,
  TimeField,
  unionSchema,
} from '../../../platform/index.js';
import { SUBMISSION_STATUSES, type Submission } from '../../../races/index.js';
import { ENTRANT_EVENTS, WHOLE_RACE_EVENTS } from '../race-events.js';

const optional = { optional: true };

@Dto()
class EventDataDto {
  @IdField('The game.') gameId!: string;
  @IntField('Rises within the game, with gaps.')
  sequence!: number;

  @ApiProperty({
    description: "The game's, as it is now.",
    type: 'object',
    additionalProperties: { type: 'string' },
  })
  metadata!: Readonly<Record<string, string>>;

  @NestedField('Just after the event.', GameStateDto) state!: GameStateDto;

  @TextField("For the host only: that of the event's seat, or of its turn's, if it has one.", optional)
  externalId?: string | undefined;

  @ApiPropertyOptional({
    description: "For the host only, and if any seat has one: each seat's `externalId`, or null.",
    type: 'array',
    items: { type: 'string', nullable: true },
  })
  externalIds?: (string | null)[] | undefined;

  @IdField("With a race's game: the race.", optional) raceId?: string | undefined;
  @IdField("With a race's game: whose it is.", optional) entrantId?: string | undefined;
}

@Dto()
class TurnEventDataDto extends EventDataDto {
  @NestedField('The turn that was played.', TurnDto) turn!: TurnDto;
}

@Dto()
class EndEventDataDto extends EventDataDto {
  @ChoiceField('Why the game is over.', END_REASONS) endReason!: EndReason;
}

@Dto()
class SeatEventDataDto extends EventDataDto {
  @IntField('The seat that it is about.') seat!: number;
}

@Dto()
class TableEventDataDto extends EventDataDto {
  @IntField('The seat that acted, or that it is about.', optional) seat?: number | undefined;
  @IdField('With `game.rematch-requested`: the new game.', optional) rematchId?: string | undefined;
}

@Dto({ description: 'It holds no proof or answer: those are in the submissions of the race.' })
class EventTaskDto {
  @IntField('Where it lies.') cell!: number;
  @IntField('With `task.opened`: the turn that opened it.', optional) turn?: number;
  @IdField('With the others: the try.', optional) submissionId?: string;
  @ChoiceField('What became of the try.', SUBMISSION_STATUSES, optional) status?: Submission['status'];
}

@Dto()
class EntrantEventDataDto extends SeatEventDataDto {
  @NestedField('With all but `entrant.finished`.', EventTaskDto, optional) task?: EventTaskDto;
}

@Dto()
class RaceEventDataDto {
  @IdField('The race.') raceId!: string;
}

@Dto()
class PingDataDto {}

type Maybe<Fields> = { [Name in keyof Fields]?: Fields[Name] | undefined };

/** What is posted for an event of any type. The spec is more exact: it has a variant for each shape. */
export interface Message {
  readonly type: GameEventType;
  readonly timestamp: string;
  readonly data: Maybe<TurnEventDataDto & EndEventDataDto & TableEventDataDto & EntrantEventDataDto>;
}

/** What events of some types have in common: the start of their schemas' names, and their data. */
type Shape = readonly [name: string, types: readonly string[], data: Type<object>];

const OWN_SHAPES: readonly Shape[] = [
  ['Turn', ['turn.played'], TurnEventDataDto],
  ['End', ['game.finished'], EndEventDataDto],
  ['Entrant', ENTRANT_EVENTS, EntrantEventDataDto],
  ['Race', WHOLE_RACE_EVENTS, RaceEventDataDto],
];
const OTHER_TYPES = SHARED_EVENT_TYPES.filter((type) =>
  OWN_SHAPES.every(([, types]) => !types.includes(type)),
);
const isForTable = (type: GameEventType): boolean => GAME_EVENT_TYPES[type].to === 'table';
const SHAPES: readonly Shape[] = [
  ...OWN_SHAPES,
  ['Seat', OTHER_TYPES.filter((type) => !isForTable(type)), SeatEventDataDto],
  ['Table', OTHER_TYPES.filter(isForTable), TableEventDataDto],
];

/** The DTO for each type of event, as it is posted or as it stands in a feed. */
function variantsOf(shapes: readonly Shape[], form: 'Event' | 'FeedItem'): Record<string, Type> {
  const variants: Record<string, Type> = {};
  for (const [name, types, data] of shapes) {
    const meanings = Object.entries(GAME_EVENT_TYPES)
      .filter(([type]) => types.includes(type))
      .map(([type, { description }]) => `\n\n\`${type}\`: ${description}`);

    @Dto({ name: name + form })
    class EventDto {
      @ChoiceField(`What happened.${meanings.join('')}`, types) type!: string;
      @TimeField('When it happened.') timestamp!: string;
      @NestedField('What there is to tell.', data) data!: object;
    }
    if (form === 'FeedItem') TextField('Its `webhook-id` when it is posted.')(EventDto.prototype, 'id');
    for (const type of types) variants[type] = EventDto;
  }
  return variants;
}

export const FEED_ITEM_SCHEMA = unionSchema(
  'FeedItem',
  'The body that is posted, with its id.',
  'type',
  variantsOf(SHAPES, 'FeedItem'),
);
export const WEBHOOK_BODY_SCHEMA = unionSchema(
  'WebhookBody',
  'What a webhook posts.',
  'type',
  variantsOf([...SHAPES, ['Ping', ['ping'], PingDataDto]], 'Event'),
);
