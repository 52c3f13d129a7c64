import { SHARED_EVENT_TYPES, type GameEventType } from '../../games/index.js';
import {
  ChoiceField,
  CustomField,
  Dto,
  FlagField,
  IdField,
  IntField,
  LanguageField,
  NestedField,
  NEXT_PAGE,
  TextField,
  TimeField,
} from '../../platform/index.js';
import { phrase, type Cause, type Language } from '../../words/index.js';
import { eventsOf, FORMATS } from './formats/formats.js';
import { FORMAT_NAMES, type Delivery, type FormatName, type Webhook } from './webhook.js';

const URL_LENGTH = 2000;
const nullable = { nullable: true };

function isUrl(text: string): boolean {
  return text.length <= URL_LENGTH && /^https?:\/\/[^\s\p{Cc}]+$/iu.test(text) && URL.canParse(text);
}

function formatFault({
  url,
  gameId,
  raceId,
  format = 'standard',
  events = [],
}: CreateWebhookDto): Cause | undefined {
  if (gameId && raceId) return phrase('webhook-game-or-race');
  if (FORMATS[format].isChat && !url) return phrase('webhook-needs-url', { format });
  const known = eventsOf({ format, raceId: raceId ?? null, events: null });
  return events.every((type) => known.includes(type))
    ? undefined
    : phrase(raceId ? 'webhook-race-events-untold' : 'webhook-events-untold', { format, events: known });
}

@Dto<CreateWebhookDto>({
  readOnly: ['id', 'secret', 'enabled', 'failingSince', 'createdAt'],
  check: formatFault,
})
export class CreateWebhookDto {
  @CustomField('Where to POST each event. Without one, the events are only read from the feed.', {
    optional: true,
    schema: { type: 'string', format: 'uri', maxLength: URL_LENGTH },
    expected: phrase('expected-webhook-url', { most: URL_LENGTH }),
    accepts: (value) => typeof value === 'string' && (value === '' || isUrl(value)),
  })
  url?: string;

  @IdField('Keeps it to this one game of yours. Left out, it covers them all.', { optional: true })
  gameId?: string;

  @IdField('Keeps it to this race, which you host. Without one it is told nothing of races.', {
    optional: true,
  })
  raceId?: string;

  @ChoiceField(
    '`standard`, the default, posts each event as JSON. The others post messages for people to read.',
    FORMAT_NAMES,
    { optional: true },
  )
  format?: FormatName;

  @LanguageField("Of a chat's messages, where the default is yours, or of a turn's `text`, where it is `en`.")
  language?: Language;

  @ChoiceField('The types of event to send. Left out, it is all of them.', SHARED_EVENT_TYPES, {
    list: { min: 1, max: 100 },
    optional: true,
  })
  events?: GameEventType[];
}

@Dto()
export class WebhookDto {
  @IdField("The webhook's id.") id!: string;
  @TextField('Where events go. Empty if they are only read from the feed.') url!: string;
  @IdField('The one game that it covers; null for all of yours.', nullable) gameId!: string | null;
  @IdField('The race that it covers.', nullable) raceId!: string | null;
  @ChoiceField('How they are posted.', FORMAT_NAMES) format!: FormatName;
  @TextField('Of what it writes for people.', { example: 'en' }) language!: string;
  @ChoiceField('The types of event that are sent.', SHARED_EVENT_TYPES, { list: true })
  events!: readonly GameEventType[];
  @FlagField('False once the receiver has said that it is gone, until it accepts a test.') enabled!: boolean;
  @TimeField('Since when the receiver has accepted nothing that was tried; null if all is well.', nullable)
  failingSince!: string | null;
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
  @TextField(
    "The receiver's own words for a 4xx or 5xx, if it gave any: plain text, up to 200 characters.",
    nullable,
  )
  reason!: string | null;
  @TimeField('When it is tried again; null if it is not.', nullable) retryAt!: string | null;
}

@Dto()
export class DeliveryPageDto {
  @NestedField('Newest first.', DeliveryDto, { list: true }) items!: DeliveryDto[];
  @TextField(NEXT_PAGE, nullable) next!: string | null;
}

export function webhookView(webhook: Webhook): WebhookDto {
  const { id, url, gameId, raceId, format, language, enabled, failingSince, createdAt } = webhook;
  return {
    id,
    url,
    gameId,
    raceId,
    format,
    language,
    events: eventsOf(webhook),
    enabled,
    failingSince: failingSince?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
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
    reason: delivery.reason,
    retryAt: delivery.retryAt?.toISOString() ?? null,
  };
}
