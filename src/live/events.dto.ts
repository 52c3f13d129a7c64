import { GameDto, TurnDto } from '../games/index.js';
import {
  ChoiceField,
  Dto,
  IntField,
  LanguageQuery,
  NestedField,
  TextField,
  unionSchema,
} from '../platform/index.js';

@Dto()
export class EventsQueryDto extends LanguageQuery {
  @IntField(
    'Sends the turns after this one first. `Last-Event-ID` overrides it; with neither, only new turns are sent.',
    { min: 0, optional: true },
  )
  after?: number;
}

@Dto()
class TurnStreamEventDto {
  @ChoiceField('A turn was played.', ['turn']) event!: string;
  @TextField("The turn's number.", { optional: true }) id?: string;
  @NestedField('Sent as JSON.', TurnDto) data!: TurnDto;
}

@Dto()
class GameStreamEventDto {
  @ChoiceField('The stream has opened, or the game has changed in a way that its turns do not tell.', [
    'game',
  ])
  event!: string;
  @TextField('The number of the last turn, on a stream that was opened without one.', { optional: true })
  id?: string;
  @NestedField('Sent as JSON.', GameDto) data!: GameDto;
}

export const STREAM_EVENT_SCHEMA = unionSchema(
  'StreamEvent',
  'One server-sent event, with its data parsed.',
  'event',
  { turn: TurnStreamEventDto, game: GameStreamEventDto },
);
