import type { ImapFlow, ImapFlowOptions } from 'imapflow';
import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';
import { after, DAY, MINUTE, SECOND, type Clock, type Log } from '../../../platform/index.js';
import { LARGEST_MAIL, type InboundService } from './inbound.service.js';
import { codeIn, RECIPIENT_HEADERS } from './reply-code.js';

/** Marks a message as dealt with. `\Seen` could not, since anyone who opens the mailbox sets that. */
const KEYWORD = 'Ladderpost';
const SEARCHED_BACK = 30 * DAY;
const HEADERS_AT_ONCE = 500;
/** The server announces new mail. Looking anyway finds a connection that has died in silence. */
const LOOK_EVERY = MINUTE;
const RETRY_AFTER = 5 * SECOND;

/** One connection to the mailbox. Every instance has its own and sees every message, of which each acts once. */
export class ImapSession {
  /** The UID up to which all messages have been looked at. */
  private lookedAt = 0;
  /** The UIDs of messages with a code that are not dealt with yet, and whether an attempt has failed. */
  private readonly waiting = new Map<number, boolean>();
  private hasNews = false;
  private wake?: () => void;

  constructor(
    private readonly url: URL,
    private readonly inbound: InboundService,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Has the session look for new mail at once. */
  readonly notice = (): void => {
    this.hasNews = true;
    this.wake?.();
  };

  /** Ends only by throwing: when the connection is lost, or on `stopping`. `onRead` is called whenever no new mail is left. */
  async run(stopping: AbortSignal, onReady: () => void, onRead: () => void): Promise<never> {
    // Loaded here, so that a server with no mailbox does not hold the library in memory.
    const { ImapFlow } = await import('imapflow');
    stopping.throwIfAborted();
    const client = new ImapFlow(optionsOf(this.url));
    const close = (): void => client.close();
    client.on('exists', this.notice).on('close', this.notice).on('error', close);
    stopping.addEventListener('abort', close);
    try {
      await client.connect();
      await client.mailboxOpen(unescape(this.url.pathname.slice(1)) || 'INBOX');
      await this.findNew(client);
      onReady();
      for (;;) {
        await this.handleWaiting(client);
        if (!this.hasNews) onRead();
        await this.rest();
        await this.findNew(client);
      }
    } finally {
      stopping.removeEventListener('abort', close);
      close();
    }
  }

  /** Reads only the recipients of each message, and changes no flag, so other people's mail stays as it is. */
  private async findNew(client: ImapFlow): Promise<void> {
    this.hasNews = false;
    const since = after(this.clock.now(), -SEARCHED_BACK);
    const found = await client.search(
      { uid: `${this.lookedAt + 1}:*`, since, unKeyword: KEYWORD },
      { uid: true },
    );
    if (!found) throw new Error('The connection was lost, or the server refused a search.');
    // A range that ends in `*` always holds the newest message.
    const uids = found.filter((uid) => uid > this.lookedAt).sort((a, b) => a - b);
    for (let start = 0; start < uids.length; start += HEADERS_AT_ONCE) {
      const some = uids.slice(start, start + HEADERS_AT_ONCE);
      for (const { uid, headers } of await client.fetchAll(
        some,
        { headers: RECIPIENT_HEADERS },
        { uid: true },
      ))
        if (codeIn(String(headers))) this.waiting.set(uid, false);
    }
    this.lookedAt = uids.at(-1) ?? this.lookedAt;
  }

  /** A message that fails is kept for another attempt, and does not hold up those after it. */
  private async handleWaiting(client: ImapFlow): Promise<void> {
    for (const [uid, hasFailed] of this.waiting) {
      try {
        await this.handle(client, uid);
        this.waiting.delete(uid);
      } catch (error) {
        if (!client.usable) throw error;
        if (!hasFailed)
          this.log.warn('A mail could not be dealt with, and will be tried again', { uid }, error);
        this.waiting.set(uid, true);
      }
    }
  }

  /** Of a very large message only the start is kept. The words are there, and the rest is attachments. */
  private async handle(client: ImapFlow, uid: number): Promise<void> {
    const { content } = await client.download(String(uid), undefined, { uid: true, chunkSize: 1024 * 1024 });
    // The mailbox's owner may have deleted it meanwhile.
    if (!content) return;
    const whole = createHash('sha256');
    const kept: Buffer[] = [];
    let size = 0;
    for await (const chunk of content as AsyncIterable<Buffer>) {
      whole.update(chunk);
      if (size < LARGEST_MAIL) kept.push(chunk);
      size += chunk.length;
    }
    if ((await this.inbound.receive(Buffer.concat(kept), whole.digest('hex'))) !== 'not-ours')
      await client.messageFlagsAdd([uid], ['\\Seen', KEYWORD], { uid: true });
  }

  private async rest(): Promise<void> {
    if (this.hasNews) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      timer = setTimeout(resolve, this.waiting.size > 0 ? RETRY_AFTER : LOOK_EVERY);
    });
    clearTimeout(timer);
  }
}

function optionsOf({ protocol, hostname, port, username, password }: URL): ImapFlowOptions {
  const secure = protocol === 'imaps:';
  const host = hostname.replace(/^\[|\]$/g, '');
  const isLocal = ['localhost', '127.0.0.1', '::1'].includes(host);
  return {
    host,
    port: Number(port) || (secure ? 993 : 143),
    secure,
    // A password never crosses a network in the clear.
    ...(!secure && !isLocal && { doSTARTTLS: true }),
    auth: { user: unescape(username), pass: unescape(password) },
    logger: false,
    autoIdleDelay: 100,
    connectionTimeout: 15 * SECOND,
    socketTimeout: 2 * LOOK_EVERY,
  };
}
