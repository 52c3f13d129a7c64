import { SECOND } from '../../../platform/index.js';
import { isAccepted } from '../webhook.js';
import { CHAT_EVENTS, chatText } from './chat-text.js';
import type { Format } from './format.js';

/** Slack's own links and mentions are written in angle brackets, which `mrkdwn: false` leaves on. */
function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function post(text: string): object {
  return { text, mrkdwn: false, unfurl_links: false, unfurl_media: false };
}

/** Slack's incoming webhooks. They take one message a second. */
export const SLACK: Format = {
  isChat: true,
  events: CHAT_EVENTS,
  // A token that was revoked or is barred from posting, a hook or channel that was deleted, an archived channel.
  gone: [403, 404, 410],
  bodyOf: (messages, context) => post(chatText(messages, context, escape)),
  pingBody: (words) => post(words.t('chat-ping')),
  pauseAfter: (answer) => (isAccepted(answer) ? SECOND : 0),
};
