import type { NewJob } from '../../../platform/index.js';
import type { Webhook } from '../webhook.js';

export const WEBHOOK_SENDING = 'webhook-sending';

export interface SendingJob {
  readonly webhookId: string;
}

/** Asks for all that waits in a webhook's feed to be posted. It uses the share of the webhook's player, whoever hosts the games. */
export function sendingJobOf({ id, playerId }: Webhook): NewJob<SendingJob> {
  return { topic: WEBHOOK_SENDING, lane: id, owner: playerId, gameId: null, payload: { webhookId: id } };
}
