import { ApiProperty } from '@nestjs/swagger';
import {
  CustomField,
  Dto,
  FlagField,
  IntField,
  LimitQueryDto,
  NEXT_PAGE,
  TextField,
} from '../../../platform/index.js';
import { phrase } from '../../../words/index.js';
import { FEED_ITEM_SCHEMA, type Message } from './message.dto.js';

const LONGEST_WAIT = 60;
const CURSOR = /^(\d{1,18}|msg_[0-9a-f]{32})?$/;

@Dto()
export class FeedQueryDto extends LimitQueryDto {
  @CustomField(
    "An earlier answer's `cursor` or `next`, or an item's `id`. If it is empty or left out, the feed is read from its start.",
    {
      optional: true,
      schema: { type: 'string', pattern: CURSOR.source },
      expected: phrase('expected-feed-cursor'),
      accepts: (value) => typeof value === 'string' && CURSOR.test(value),
    },
  )
  after?: string;

  @IntField('Holds an empty answer for up to this many seconds, until there is an event.', {
    min: 0,
    max: LONGEST_WAIT,
    optional: true,
  })
  wait: number = 0;
}

@Dto()
export class FeedPageDto {
  @ApiProperty({ description: 'Oldest first.', type: 'array', items: FEED_ITEM_SCHEMA })
  items!: (Message & { id: string })[];

  @TextField(NEXT_PAGE, { nullable: true }) next!: string | null;
  @TextField('The `after` that gives whatever comes next, now or later.') cursor!: string;
  @FlagField(
    'Events after `after` are left out: they are no longer kept, or their game cannot be read just now.',
  )
  missed!: boolean;
}
