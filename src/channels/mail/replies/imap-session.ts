import type { ImapFlow, ImapFlowOptions } from 'imapflow';
import { unescape } from 'node:querystring';
import { after, DAY, isThisMachine, MINUTE, SECOND, type Clock, type Log } from '../../../platform/index.js';
import type { InboundService } from './inbound.service.js';
import { LARGEST_MAIL } from './raw-mail.js';
import { codeIn, RECIPIENT_HEADERS, THREAD_HEADERS } from './reply-code.js';

/** Marks a message as dealt with. `\Seen` could not, since anyone who opens the mailbox sets that. */
const KEYWORD = 'Ladderpost';
const SEARCHED_BACK = 30 * DAY;
/** These show a code, or a complaint of spam, whose code is in its body. */
const HEADERS = [...RECIPIENT_HEADERS, ...THREAD_HEADERS, 'content-type'];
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

  /** Reads only a few headers of each message, and changes no flag, so other people's mail stays as it is. */
  private async findNew(client: ImapFlow): Promise<void> {
    this.hasNews = false;
    const recent = { uid: `${this.lookedAt + 1}:*`, since: after(this.clock.now(), -SEARCHED_BACK) };
    // A server that has no keywords may refuse the first. Its mail is read again at each connection, and acts once.
    const found =
      (await client.search({ ...recent, unKeyword: KEYWORD }, { uid: true })) ||
      (await client.search(recent, { uid: true }));
    if (!found) throw new Error('The connection was lost, or the server refused a search.');
    // A range that ends in `*` always holds the newest message.
    const uids = found.filter((uid) => uid > this.lookedAt).sort((a, b) => a - b);
    for (let start = 0; start < uids.length; start += HEADERS_AT_ONCE) {
      const some = uids.slice(start, start + HEADERS_AT_ONCE);
      for (const { uid, headers } of await client.fetchAll(some, { headers: HEADERS }, { uid: true }))
        if (codeIn(String(headers)) || /feedback-report/i.test(String(headers))) this.waiting.set(uid, false);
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
        if (!hasFailed) this.log.warn('A mail in the mailbox will be tried again', { uid }, error);
        this.waiting.set(uid, true);
      }
    }
  }

  private async handle(client: ImapFlow, uid: number): Promise<void> {
    const options = { uid: true, chunkSize: 1024 * 1024, maxBytes: LARGEST_MAIL };
    const { content } = await client.download(String(uid), undefined, options);
    // The mailbox's owner may have deleted it meanwhile.
    if (!content || (await this.inbound.receive(content)) === 'not-ours') return;
    // One at a time, since a server that has no keywords may refuse a command that names one.
    for (const flag of [KEYWORD, '\\Seen']) await client.messageFlagsAdd([uid], [flag], { uid: true });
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
  return {
    host,
    port: Number(port) || (secure ? 993 : 143),
    secure,
    // A password never crosses a network in the clear.
    ...(!secure && !isThisMachine(host) && { doSTARTTLS: true }),
    auth: { user: unescape(username), pass: unescape(password) },
    logger: false,
    autoIdleDelay: 100,
    connectionTimeout: 15 * SECOND,
    socketTimeout: 2 * LOOK_EVERY,
  };
}
