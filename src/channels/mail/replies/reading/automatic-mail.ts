import type { ParsedMail } from 'mailparser';
import { saysAddressRefused } from '../../refused-address.js';

/** A header by its name, and the values of it that no person's mail has. */
const AUTOMATIC_HEADERS: Readonly<Record<string, RegExp>> = {
  // RFC 3834. Many programs ignore it, hence the rest.
  'auto-submitted': /^(?!no\b)/i,
  'content-type': /^multipart\/report/i,
  precedence: /^(?:bulk|junk|auto.?reply)/i,
  'return-path': /^(?:<\s*>)?$/,
  'x-apple-action': /vacation/i,
  'x-autoreply': /^/,
  'x-autorespond': /^/,
  'x-failed-recipients': /^/,
};

/** Only the start of a subject counts: after "Re:" comes our own, which may hold any name of a game. */
const AUTOMATIC_SUBJECT =
  /^(?:auto(?:matic|mated)?[ -]?(?:reply|respons)|auto:|out of (?:the )?office|(?:not )?read:|return receipt|automatische antwort|abwesenheit|réponse automatique|respuesta automática|resposta automática|risposta automatica|automatisch antwoord)/i;

const DELAY = /delay|warning|not yet|will (?:be )?(?:retr|keep|continue)|still (?:being|trying)/i;
const FAILURE =
  /fail|undeliver|returned|permanent|unable to deliver|(?:not|n.t) be delivered|did not reach|\b5\.\d\.\d/i;
/** Where a bounce's own words end, and its copy of our mail begins. */
const START_OF_COPY =
  /^(?:[- ]{3}.*(?:copy|original|header|returned message|unsent message)|Received:|Return-Path:)/im;

/** Out-of-office replies, read receipts, bounces and all else that no person wrote. */
export function isAutomatic(mail: ParsedMail): boolean {
  return (
    isFromMailServer(mail) ||
    AUTOMATIC_SUBJECT.test(mail.subject ?? '') ||
    Object.entries(AUTOMATIC_HEADERS).some(([name, sign]) =>
      headerValues(mail, name).some((value) => sign.test(value)),
    )
  );
}

/** What a mail to our envelope sender reports. Null unless a server has given up: a warning of delay is no failure. */
export function failureIn(mail: ParsedMail): 'refused' | 'failed' | null {
  const report = partsOf(mail, /^message\/(?:global-)?delivery-status$/);
  // Our own subject holds a name that the host chose, so it must not pass for the server's words.
  const [text] = (mail.text ?? '')
    .slice(0, 4000)
    .replace(/^\s*subject:.*/gim, '')
    .split(START_OF_COPY);
  const codes = fieldsIn(report, 'status|diagnostic-code');
  // A server's prose is full of words that raise doubt, so its codes are also read alone.
  const failure = [codes, `${codes} ${text}`].some(saysAddressRefused) ? 'refused' : 'failed';
  if (/^action:/im.test(report)) return /^action:\s*failed/im.test(report) ? failure : null;
  if (headerValues(mail, 'x-failed-recipients').length > 0) return failure;

  // With no report in the form of RFC 3464, there are only the server's own words to go by.
  const [subject] = (mail.subject ?? '').split(':');
  const words = `${subject} ${text}`.replace(/\s+/g, ' ');
  const isServers =
    /mailer-daemon|postmaster/i.test(headerValues(mail, 'from').join()) ||
    FAILURE.test(subject) ||
    /\b5\.\d\.\d/.test(text);
  return isServers && (failure === 'refused' || FAILURE.test(words)) && !DELAY.test(words) ? failure : null;
}

/** For a complaint of spam (RFC 5965), the fields that give the addresses of the mail complained of. Otherwise empty. */
export function complainedOf(mail: ParsedMail): string {
  const parts = partsOf(mail, /^message\/(?:feedback-report|rfc822)$|^text\/rfc822-headers$/);
  if (!/^feedback-type:\s*(?:abuse|fraud|opt-out)/im.test(parts)) return '';
  return `${fieldsIn(parts, 'original-mail-from|return-path|reply-to')}\n`;
}

function partsOf({ attachments }: ParsedMail, type: RegExp): string {
  return attachments
    .flatMap(({ contentType, content }) => (type.test(contentType) ? content.toString() : []))
    .join('\n');
}

function fieldsIn(part: string, names: string): string {
  return (
    part
      .replace(/\r?\n[ \t]+/g, ' ')
      .match(new RegExp(`^(?:${names}):.*`, 'gim'))
      ?.join('\n') ?? ''
  );
}

/** Every value of a header, as it was written. */
export function headerValues({ headerLines }: ParsedMail, name: string): string[] {
  return headerLines
    .filter(({ key }) => key === name)
    .map(({ line }) => line.slice(line.indexOf(':') + 1).trim());
}

/** A person may well write from `postmaster`, but not with a subject that tells of a failure. */
function isFromMailServer(mail: ParsedMail): boolean {
  const [from = ''] = headerValues(mail, 'from') as (string | undefined)[];
  const [subject] = (mail.subject ?? '').split(':');
  return /mailer-daemon/i.test(from) || (/postmaster@/i.test(from) && FAILURE.test(subject));
}
