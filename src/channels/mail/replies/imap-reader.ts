import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { setTimeout } from 'node:timers/promises';
import { TurnInbox } from '../../../games/index.js';
import { Clock, Config, Log, MINUTE, SECOND } from '../../../platform/index.js';
import { ImapSession } from './imap-session.js';
import { InboundService } from './inbound.service.js';

const FIRST_BACK_OFF = SECOND;
/** Providers lock an account whose login fails too often. */
const LONGEST_BACK_OFF = 2 * MINUTE;

/** Keeps a session open with the mailbox of `IMAP_URL`, and opens another whenever that one ends. */
@Injectable()
export class ImapReader implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stopping = new AbortController();
  private running?: Promise<void>;
  private session?: ImapSession;
  private onRead?: () => void;

  constructor(
    private readonly inbound: InboundService,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly log: Log,
    inbox: TurnInbox,
  ) {
    if (config.imapUrl !== undefined) inbox.readWith(() => this.readNow());
  }

  onApplicationBootstrap(): void {
    const { imapUrl, inboundSecret, mailReplyTo } = this.config;
    if (imapUrl !== undefined) this.running = this.keepReading(new URL(imapUrl));
    else if (mailReplyTo !== undefined && inboundSecret === undefined)
      this.log.warn(
        'MAIL_REPLY_TO is set, but this instance reads no replies: set IMAP_URL or INBOUND_SECRET',
      );
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  /** Resolves once every reply that is in the mailbox has been tried, by this session or a later one. */
  private readNow(): Promise<void> {
    this.session?.notice();
    return new Promise((resolve) => (this.onRead = resolve));
  }

  private async keepReading(url: URL): Promise<void> {
    const { signal } = this.stopping;
    let failures = 0;
    for (;;) {
      try {
        this.session = new ImapSession(url, this.inbound, this.clock, this.log);
        const onReady = (): void => {
          failures = 0;
          this.log.info('Reading replies from the mailbox');
        };
        await this.session.run(signal, onReady, () => this.onRead?.());
      } catch (error) {
        // One line for an outage, not one for each attempt in it.
        if (failures === 0 && !signal.aborted)
          this.log.warn(
            'The mailbox of IMAP_URL cannot be read, and will be tried again',
            {},
            causeOf(error),
          );
      }
      const wait = Math.min(FIRST_BACK_OFF * 2 ** failures++, LONGEST_BACK_OFF);
      await setTimeout(wait, undefined, { signal }).catch(() => undefined);
      if (signal.aborted) return;
    }
  }
}

/** The library says only "Command failed" of a wrong password or folder, and keeps the server's words beside that. */
function causeOf(error: unknown): unknown {
  return (error as { responseText?: string }).responseText ?? error;
}
