import { SECOND } from '../../../platform/index.js';
import { RACE_EVENTS } from '../race-events.js';
import { isAccepted } from '../webhook.js';
import { chatText, fitted } from './chat-text.js';
import type { Format } from './format.js';

/** `escape` turns a line into the service's plain text, and `post` wraps the text in its body. */
function chatFormat(escape: (line: string) => string, post: (text: string) => object): Omit<Format, 'gone'> {
  return {
    isChat: true,
    events: ['game.started', 'turn.played', 'turn.awaiting', 'game.finished'],
    raceEvents: RACE_EVENTS,
    bodyOf: (messages, context) => post(chatText(messages, context, escape)),
    raceBodyOf: (lines, watch) => post(fitted(lines, watch, escape)),
    pingBody: (words) => post(words.t('chat-ping')),
  };
}

export const SLACK: Format = {
  ...chatFormat(
    // Slack's own links and mentions are written in angle brackets, which `mrkdwn: false` leaves on.
    (line) => line.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    (text) => ({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false }),
  ),
  // A token that was revoked or is barred from posting, a hook or channel that was deleted, an archived channel.
  gone: [403, 404, 410],
  // Slack takes one message a second.
  pauseAfter: (answer) => (isAccepted(answer) ? SECOND : 0),
};

const SUPPRESS_EMBEDS = 1 << 2;

export const DISCORD: Format = {
  ...chatFormat(
    // Markup within a line, and the marks that begin a list.
    (line) => line.replace(/[\\*_~`|<>#[\]]|^[-+]|(?<=^\d+)\./g, '\\$&'),
    (content) => ({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
  ),
  // A wrong token, and an unknown webhook. Discord bars an address that goes on asking.
  gone: [401, 404, 410],
  // Without this, Discord answers 204 even to a message that it does not save.
  query: { wait: 'true' },
  // Discord publishes no rate for a webhook. Each answer says when the allowance is spent, and for how long.
  pauseAfter({ status, headers, body }) {
    const untilReset = headers['x-ratelimit-remaining'] === '0' && headers['x-ratelimit-reset-after'];
    const asked = status === 429 && !headers['retry-after'] && /"retry_after":\s*([\d.]+)/.exec(body)?.[1];
    return Math.max(Number(untilReset) || 0, Number(asked) || 0) * SECOND;
  },
};
