import { Dto, IntField } from '../platform/index.js';

@Dto()
export class EventsQueryDto {
  @IntField(
    'Sends the turns after this one first. `Last-Event-ID` overrides it; with neither, only new turns are sent.',
    { min: 0, optional: true },
  )
  after?: number;
}
