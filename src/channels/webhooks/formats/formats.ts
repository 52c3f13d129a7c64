import { SHARED_EVENT_TYPES, type GameEventType } from '../../../games/index.js';
import type { FormatName, Webhook } from '../webhook.js';
import { DISCORD, SLACK } from './chat-formats.js';
import type { Format } from './format.js';

const STANDARD: Format = {
  isChat: false,
  events: SHARED_EVENT_TYPES,
  gone: [410],
  bodyOf: ([message]) => message,
  pingBody: (_words, timestamp) => ({ type: 'ping', timestamp, data: {} }),
};

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  standard: STANDARD,
  slack: SLACK,
  discord: DISCORD,
};

export function eventsOf({ events, format }: Webhook): readonly GameEventType[] {
  return events ?? FORMATS[format].events;
}

export function saysGone({ format }: Webhook, status: number | null): boolean {
  return status !== null && FORMATS[format].gone.includes(status);
}
