import type { NodemailerError } from 'nodemailer';
import { describeError } from '../../../platform/index.js';
import { saysAddressRefused } from '../refused-address.js';

/** A login that is needed (530), a policy (5.7.x), a sending limit (5.4.5), or our own address (5.1.7 and 5.1.8). */
const OPERATORS_CODE = /^530|^5\d\d[ -]+#?5\.(7\.\d+|4\.5|1\.[78])\b/;
/** Many servers object to the sender only once they have the recipient, or the whole message. */
const ABOUT_THE_SENDER =
  /send ?as ?denied|\bsender (address|domain|identity|signature|verif|rejected|refused|not|is|unknown)|(unknown|invalid|unauthori[sz]ed) sender|\b(not |un)verified|\bfrom:? (address|header|domain)|\bmail from:/i;

export class NeedsSmtpUtf8 extends Error {
  constructor() {
    super('The address is not ASCII, and the SMTP server does not offer SMTPUTF8.');
  }
}

/**
 * `refused`: the recipient's mailbox does not exist. `failed`: another attempt would be in vain too.
 * `delayed`: an outage, or something that whoever runs this server can mend.
 */
export function outcomeOf(error: NodemailerError): 'refused' | 'failed' | 'delayed' {
  if (error instanceof NeedsSmtpUtf8) return 'failed';
  const { command, responseCode = 0, response = '' } = error;
  if (responseCode < 500 || (command !== 'RCPT TO' && command !== 'DATA') || mayBlameSender(error))
    return 'delayed';
  return command === 'RCPT TO' && saysAddressRefused(response) ? 'refused' : 'failed';
}

/** Whether the same mail might be taken from another envelope sender. */
export function mayBlameSender({ command, responseCode = 0, response = '' }: NodemailerError): boolean {
  if (responseCode < 500 || command?.startsWith('AUTH')) return false;
  return command === 'MAIL FROM' || OPERATORS_CODE.test(response) || ABOUT_THE_SENDER.test(response);
}

/** The server's words, for the log. It may quote the recipient's name or domain alone, so those go too. */
export function wordsOf(error: NodemailerError, to: string): string {
  const parts = to.split('@').map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const recipient = new RegExp(`\\S*(?<![\\p{L}\\d])(${parts.join('|')})(?![\\p{L}\\d])\\S*`, 'giu');
  const words = (error.response ?? describeError(error)).slice(0, 500).replace(/\s+/g, ' ');
  return describeError(words.replace(recipient, '[address]'));
}
