import { SECOND } from '../../../platform/index.js';
import { CHAT_EVENTS, chatText } from './chat-text.js';
import type { Format, ReceiverAnswer } from './format.js';

const SUPPRESS_EMBEDS = 1 << 2;

/** Markup within a line, and the marks that begin a list. */
function escape(text: string): string {
  return text.replace(/[\\*_~`|<>#[\]]|^[-+]|(?<=^\d+)\./g, '\\$&');
}

function post(content: string): object {
  return { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

/** Discord publishes no rate for a webhook. Each answer says when the allowance is spent, and for how long. */
function pauseAfter({ status, headers, body }: ReceiverAnswer): number {
  const untilReset =
    headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset-after']) : 0;
  const asked =
    status === 429 && !headers['retry-after'] ? Number(/"retry_after":\s*([\d.]+)/.exec(body)?.[1]) : 0;
  return Math.max(untilReset || 0, asked || 0) * SECOND;
}

export const DISCORD: Format = {
  isChat: true,
  events: CHAT_EVENTS,
  // A wrong token, and an unknown webhook. Discord bars an address that goes on asking.
  gone: [401, 404, 410],
  // Without this, Discord answers 204 even to a message that it does not save.
  query: { wait: 'true' },
  bodyOf: (messages, context) => post(chatText(messages, context, escape)),
  pingBody: (words) => post(words.t('chat-ping')),
  pauseAfter,
};
