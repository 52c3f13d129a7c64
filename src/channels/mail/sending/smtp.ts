import { createTransport, type NodemailerError, type SendMailOptions, type Transporter } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { SECOND } from '../../../platform/index.js';

const LONGEST_ATTEMPT = 50 * SECOND;
/** `SMTP_URL` may set others in its query. Nodemailer's own timeouts run to minutes. */
const OPTIONS = {
  pool: true,
  connectionTimeout: 10 * SECOND,
  greetingTimeout: 15 * SECOND,
  socketTimeout: 30 * SECOND,
  idleTimeout: 20 * SECOND,
};
/** A login that is needed (530), a policy (5.7.x), a sending limit (5.4.5), or our own address (5.1.7 and 5.1.8). */
const OPERATORS_TO_MEND = /^530|^5\d\d[ -]+#?5\.(7\.\d+|4\.5|1\.[78])\b/;

export class NeedsSmtpUtf8 extends Error {
  constructor() {
    super('The address is not ASCII, and the SMTP server does not offer SMTPUTF8.');
  }
}

/** What was refused for good, so that another attempt would be in vain. Null if one may succeed. */
export function refusedPart(error: NodemailerError): 'recipient' | 'message' | null {
  if (error instanceof NeedsSmtpUtf8) return 'recipient';
  const { command, responseCode = 0, response = '' } = error;
  if (responseCode < 500 || OPERATORS_TO_MEND.test(response)) return null;
  if (command === 'RCPT TO') return 'recipient';
  return command === 'DATA' ? 'message' : null;
}

/** A pool of connections to the SMTP server. */
export class Smtp {
  private readonly url: string;
  private readonly pool: Transporter;

  constructor(smtpUrl: string) {
    const url = new URL(smtpUrl);
    for (const [name, value] of Object.entries(OPTIONS)) {
      if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
    }
    this.url = url.href;
    this.pool = createTransport(this.url);
  }

  /** An attempt has a time limit of its own, since a server that trickles its replies trips no timeout. */
  async send(to: string, message: SendMailOptions, stopping: AbortSignal): Promise<void> {
    stopping.throwIfAborted();
    const attempt = new AbortController();
    const giveUp = (): void => attempt.abort(new Error('The SMTP server took too long.'));
    const timer = setTimeout(giveUp, LONGEST_ATTEMPT);
    stopping.addEventListener('abort', giveUp);
    try {
      // A domain can be spelled in ASCII, but what stands before the @ cannot.
      if (/\P{ASCII}.*@/u.test(to) && !(await this.offersUtf8(attempt.signal))) throw new NeedsSmtpUtf8();
      await this.pool.sendMail({ ...message, signal: attempt.signal });
    } finally {
      clearTimeout(timer);
      stopping.removeEventListener('abort', giveUp);
    }
  }

  close(): void {
    this.pool.close();
  }

  /** Nodemailer uses the extension where it is offered, but elsewhere sends the address all the same. */
  private offersUtf8(signal: AbortSignal): Promise<boolean> {
    const connection = new SMTPConnection(parseConnectionUrl(this.url));
    return new Promise<boolean>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
      connection.on('error', reject);
      connection.connect((error) =>
        error ? reject(error) : resolve(/^250[ -]SMTPUTF8\b/im.test(connection.lastServerResponse || '')),
      );
    }).finally(() => connection.close());
  }
}
