export const WEBHOOK_EVENTS = [
  'game.invited',
  'game.started',
  'turn.played',
  'turn.awaiting',
  'turn.reminder',
  'game.finished',
] as const;

export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

/** A webhook as it is stored, its secret included. */
export interface Webhook {
  readonly id: string;
  readonly playerId: string;
  readonly url: string;
  /** Null for all of them. */
  readonly events: readonly WebhookEvent[] | null;
  readonly secret: string;
  readonly enabled: boolean;
  readonly createdAt: Date;
}

export interface Message {
  /** The same on every attempt, so that a receiver can tell a repeat. */
  readonly id: string;
  readonly type: string;
  readonly timestamp: Date;
  readonly data: object;
}

/** One attempt to deliver a message. It has either a `status` or an `error`. */
export interface Delivery {
  readonly id: string;
  readonly messageId: string;
  readonly type: string;
  readonly gameId: string | null;
  readonly attempt: number;
  readonly attemptedAt: Date;
  readonly durationMs: number;
  readonly status: number | null;
  readonly error: string | null;
  readonly retryAt: Date | null;
}

/** The status with which a receiver asks for no more. */
export const GONE = 410;

export function isAccepted({ status }: Pick<Delivery, 'status'>): boolean {
  return status !== null && status >= 200 && status < 300;
}
