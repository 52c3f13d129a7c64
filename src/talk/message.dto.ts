import { LIMITS } from '../engine/index.js';
import {
  Dto,
  IntField,
  LimitQueryDto,
  NameField,
  NestedField,
  NEXT_PAGE,
  TextField,
  TimeField,
} from '../platform/index.js';
import { MESSAGE_LIMITS, type Message } from './message.js';

@Dto()
export class PostMessageDto {
  @NameField('One line for the others at the table.', { max: MESSAGE_LIMITS.characters }) text!: string;

  @IntField(
    'Who wrote it, if the token plays several seats, as on a shared screen. The default is your own.',
    { min: 0, max: LIMITS.seats.max - 1, optional: true },
  )
  seat?: number;
}

@Dto()
export class MessagesQueryDto extends LimitQueryDto {
  @IntField("A message's id.", { min: 0, max: Number.MAX_SAFE_INTEGER, optional: true })
  after: number = 0;
}

@Dto({ description: 'A line of table talk. It is outside the hashes, and goes when its author is erased.' })
export class MessageDto {
  @IntField('Higher for each later message of the game.') id!: number;
  @IntField("The author's seat; null for a host who has none.", { nullable: true }) seat!: number | null;
  @TextField('What was said.') text!: string;
  @TimeField('When it was said.') postedAt!: string;
}

@Dto()
export class MessagePageDto {
  @NestedField('Oldest first.', MessageDto, { list: true }) items!: MessageDto[];
  @IntField(NEXT_PAGE, { nullable: true }) next!: number | null;
}

export function messageView({ id, seat, text, postedAt }: Message): MessageDto {
  return { id, seat, text, postedAt: postedAt.toISOString() };
}
