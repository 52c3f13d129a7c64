import {
  ChoiceField,
  CustomField,
  Dto,
  FlagField,
  IdField,
  IntField,
  NestedField,
  NEXT_PAGE,
  TextField,
  TimeField,
} from '../../platform/index.js';
import { WEBHOOK_EVENTS, type Delivery, type Webhook, type WebhookEvent } from './webhook.js';

const URL_LENGTH = 2000;
const nullable = { nullable: true };

@Dto({ readOnly: ['id', 'secret', 'enabled', 'createdAt'] })
export class CreateWebhookDto {
  @CustomField('Where to POST each event.', {
    schema: { type: 'string', format: 'uri', maxLength: URL_LENGTH },
    expected: `a URL of up to ${URL_LENGTH} characters that starts with https:// or http://`,
    accepts: (value) =>
      typeof value === 'string' &&
      value.length <= URL_LENGTH &&
      /^https?:\/\/[^\s\p{Cc}]+$/iu.test(value) &&
      URL.canParse(value),
  })
  url!: string;

  @ChoiceField('Those to send. Left out, it is all of them.', WEBHOOK_EVENTS, {
    list: { min: 1, max: 100 },
    optional: true,
  })
  events?: WebhookEvent[];
}

@Dto()
export class WebhookDto {
  @IdField("The webhook's id.") id!: string;
  @TextField('Where events go.') url!: string;
  @ChoiceField('Those that are sent.', WEBHOOK_EVENTS, { list: true }) events!: readonly WebhookEvent[];
  @FlagField('False once the receiver has answered 410, until it accepts a test.') enabled!: boolean;
  @TimeField('When it was made.') createdAt!: string;
}

@Dto()
export class NewWebhookDto extends WebhookDto {
  @TextField('Shown this once. It checks the signatures, as Standard Webhooks says.') secret!: string;
}

@Dto()
export class WebhookPageDto {
  @NestedField('Newest first.', WebhookDto, { list: true }) items!: WebhookDto[];
  @TextField(NEXT_PAGE, nullable) next!: string | null;
}

@Dto({ description: 'One attempt to deliver an event.' })
export class DeliveryDto {
  @IdField("The attempt's id.") id!: string;
  @TextField('The `webhook-id` header, the same on every attempt at one event.') messageId!: string;
  @TextField('The type of the event.', { example: 'turn.played' }) type!: string;
  @IdField('Null for a ping.', nullable) gameId!: string | null;
  @IntField('Counted from 1.') attempt!: number;
  @TimeField('When it began.') attemptedAt!: string;
  @IntField('How long it took.') durationMs!: number;
  @IntField("The receiver's HTTP status; null if it gave none.", nullable) status!: number | null;
  @TextField('Why there is no status.', nullable) error!: string | null;
  @TimeField('When it is tried again; null if it is not.', nullable) retryAt!: string | null;
}

@Dto()
export class DeliveryPageDto {
  @NestedField('Newest first.', DeliveryDto, { list: true }) items!: DeliveryDto[];
  @TextField(NEXT_PAGE, nullable) next!: string | null;
}

export function webhookView({ id, url, events, enabled, createdAt }: Webhook): WebhookDto {
  return { id, url, events: events ?? WEBHOOK_EVENTS, enabled, createdAt: createdAt.toISOString() };
}

export function deliveryView(delivery: Delivery): DeliveryDto {
  return {
    id: delivery.id,
    messageId: delivery.messageId,
    type: delivery.type,
    gameId: delivery.gameId,
    attempt: delivery.attempt,
    attemptedAt: delivery.attemptedAt.toISOString(),
    durationMs: delivery.durationMs,
    status: delivery.status,
    error: delivery.error,
    retryAt: delivery.retryAt?.toISOString() ?? null,
  };
}
