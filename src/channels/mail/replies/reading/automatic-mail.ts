import type { ParsedMail } from 'mailparser';

/** A header by its name, and the values of it that no person's mail has. */
const AUTOMATIC_HEADERS: Readonly<Record<string, RegExp>> = {
  // RFC 3834. Many programs ignore it, hence the rest.
  'auto-submitted': /^(?!no\b)/i,
  'content-type': /^multipart\/report/i,
  precedence: /^(?:bulk|junk|auto.?reply)/i,
  'return-path': /^(?:<\s*>)?$/,
  'x-apple-action': /vacation/i,
  'x-auto-response-suppress': /^all$/i,
  'x-autoreply': /^/,
  'x-autorespond': /^/,
  'x-failed-recipients': /^/,
  'x-ms-exchange-inbox-rules-loop': /^/,
};

/** Only the start of a subject counts: after "Re:" comes our own, which may hold any name of a game. */
const AUTOMATIC_SUBJECT =
  /^(?:auto(?:matic|mated)?[ -]?(?:reply|respons)|auto:|out of (?:the )?office|(?:not )?read:|return receipt|automatische antwort|abwesenheit|réponse automatique|respuesta automática|resposta automática|risposta automatica|automatisch antwoord)/i;

const DELAY = /delay|warning|not yet|will (?:be )?(?:retr|keep|continue)|still (?:being|trying)/i;
const FAILURE = /fail|undeliver|returned|permanent|unable to deliver|could not be delivered|\b5\.\d\.\d/i;
/** Where a bounce's own words end, and its copy of our mail begins. */
const START_OF_COPY = /^(?:-{3}.*(?:copy|original|header)|Received:|Return-Path:)/im;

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

/** Whether a mail server says that it has given up. A warning of delay is not that, nor is a report of success. */
export function isFinalBounce(mail: ParsedMail): boolean {
  const report = mail.attachments
    .filter(({ contentType }) => /^message\/(?:global-)?delivery-status$/.test(contentType))
    .map(({ content }) => content.toString())
    .join('\n');
  if (/^action:/im.test(report)) return /^action:\s*failed/im.test(report);
  if (headerValues(mail, 'x-failed-recipients').length > 0) return true;

  // With no report in the form of RFC 3464, there are only the server's own words to go by.
  const [subject] = (mail.subject ?? '').split(':');
  const [text] = (mail.text ?? '').slice(0, 2000).split(START_OF_COPY);
  const words = `${subject} ${text}`.replace(/\s+/g, ' ');
  return isFromMailServer(mail) && FAILURE.test(words) && !DELAY.test(words);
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
