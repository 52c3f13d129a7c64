import { hash } from 'node:crypto';
import type { Game, GameEvent, GameEventsJob } from '../../games/index.js';
import { playerBehind, playersOf } from '../../notifications/index.js';
import type { Job, NewJob } from '../../platform/index.js';
import { WEBHOOK_EVENTS, type Webhook, type WebhookEvent } from './webhook.js';

export const WEBHOOK_DELIVERIES = 'webhook-deliveries';

/** A webhook's games are spread over this many lanes: each game stays in order, and a receiver is never swamped. */
const LANES_OF_WEBHOOK = 4;

export interface WebhookJob {
  readonly webhookId: string;
  readonly messageId: string;
  readonly event: GameEvent;
}

/** The deliveries that a commit's events cause. `webhooks` may hold those of other games' players too. */
export function webhookJobsOf(
  game: Game,
  job: Job<GameEventsJob>,
  webhooks: readonly Webhook[],
): NewJob<WebhookJob>[] {
  const players = playersOf(game);
  const lane = parseInt(game.id.slice(-2), 16) % LANES_OF_WEBHOOK;
  return webhooks
    .filter(({ playerId, createdAt }) => players.includes(playerId) && createdAt <= job.createdAt)
    .flatMap((webhook) =>
      job.payload.events.flatMap((event, index) => {
        if (!isFor(webhook, game, event)) return [];
        const messageId = `msg_${hash('sha256', `${webhook.id}/${game.id}/${job.id}/${index}`).slice(0, 32)}`;
        const payload = { webhookId: webhook.id, messageId, event };
        return { topic: WEBHOOK_DELIVERIES, lane: `${webhook.id}/${lane}`, gameId: game.id, payload };
      }),
    );
}

/** An event that names a seat is only for the player behind that seat. */
function isFor({ playerId, events }: Webhook, game: Game, { type, seat }: GameEvent): boolean {
  return (
    (events ?? WEBHOOK_EVENTS).includes(type as WebhookEvent) &&
    (seat === undefined || playerBehind(game, game.seats[seat]) === playerId)
  );
}
