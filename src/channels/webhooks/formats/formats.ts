import { SHARED_EVENT_TYPES, type GameEventType } from '../../../games/index.js';
import { ENTRANT_EVENTS, RACE_EVENTS, WHOLE_RACE_EVENTS } from '../race-events.js';
import type { FormatName, Webhook } from '../webhook.js';
import { DISCORD, SLACK } from './chat-formats.js';
import type { Format } from './format.js';

const STANDARD: Format = {
  isChat: false,
  events: SHARED_EVENT_TYPES.filter((type) => ![...ENTRANT_EVENTS, ...WHOLE_RACE_EVENTS].includes(type)),
  raceEvents: [...RACE_EVENTS, 'seat.mail-failed'],
  gone: [410],
  bodyOf: ([message]) => message,
  pingBody: (_words, timestamp) => ({ type: 'ping', timestamp, data: {} }),
};

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  standard: STANDARD,
  slack: SLACK,
  discord: DISCORD,
};

export function eventsOf({
  events,
  format,
  raceId,
}: Pick<Webhook, 'events' | 'format' | 'raceId'>): readonly GameEventType[] {
  return events ?? FORMATS[format][raceId === null ? 'events' : 'raceEvents'];
}

export function saysGone({ format }: Webhook, status: number | null): boolean {
  return status !== null && FORMATS[format].gone.includes(status);
}
