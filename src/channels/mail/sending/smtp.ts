import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { isThisMachine, SECOND } from '../../../platform/index.js';
import { NeedsSmtpUtf8 } from './smtp-failure.js';

const LONGEST_ATTEMPT = 50 * SECOND;
/** `SMTP_URL` may set others in its query. Nodemailer's own timeouts run to minutes. */
const OPTIONS = {
  pool: true,
  connectionTimeout: 10 * SECOND,
  greetingTimeout: 15 * SECOND,
  socketTimeout: 30 * SECOND,
  idleTimeout: 20 * SECOND,
};

/** A pool of connections to the SMTP server. */
export class Smtp {
  private readonly url: string;
  private readonly pool: Transporter;

  constructor(smtpUrl: string) {
    const url = new URL(smtpUrl);
    for (const [name, value] of Object.entries(OPTIONS)) {
      if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
    }
    // A password never crosses a network in the clear. With `service` or `proxy`, the URL's host is not the one reached.
    const isLocal =
      isThisMachine(url.hostname) && !url.searchParams.has('service') && !url.searchParams.has('proxy');
    if (url.password !== '' && !isLocal) url.searchParams.set('requireTLS', 'true');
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
