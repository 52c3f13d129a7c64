import { shortened } from '../formats/chat-text.js';
import type { ReceiverAnswer } from '../formats/format.js';

const REASON_LENGTH = 200;
/** Slack refuses with a bare code, such as `channel_is_archived`. */
const SLACK_CODE = /^[a-z]+(_[a-z]+)+$/;

/**
 * Why a receiver refused a post, in one line of its own words. A player chooses the URL, so this must not
 * become a way to read what only the server can reach: it gives no page, no data and nothing of a success.
 * A private address is quoted only if it answers as Slack or Discord does.
 */
export function reasonOf({ status, headers, body, isPublic }: ReceiverAnswer): string | null {
  if (status < 400) return null;
  const json = membersOf(body);
  const isChats = json ? typeof json.code === 'number' : SLACK_CODE.test(body);
  if (!isPublic && !isChats) return null;

  const isText = isChats || /^text\/plain/i.test(headers['content-type'] ?? 'text/plain');
  const said = json ? [json.message, json.detail, json.error] : [isText && body.trim().split('\n')[0]];
  const text = said.find((value) => typeof value === 'string') ?? '';
  return shortened(text.replace(/[\s\p{Cc}\p{Cf}\p{Cs}]+/gu, ' ').trim(), REASON_LENGTH) || null;
}

function membersOf(body: string): Record<string, unknown> | null {
  try {
    return Object(JSON.parse(body)) as Record<string, unknown>;
  } catch {
    return null;
  }
}
