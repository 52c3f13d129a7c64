import { pathTo } from '../browser/addresses.js';

/** Covers a stream that a proxy holds back, and what no stream tells of. */
export const POLL_MS = 15_000;

/** Reads again by a timer, on waking and on coming back online, one read at a time. */
export class Feed {
  /** Whether the timer reads for a tab that nobody sees. */
  readsUnseen = false;
  private stream: EventSource | null = null;
  private reading: Promise<void> = Promise.resolve();
  private queued = false;

  /** `load` must not reject. */
  constructor(private readonly load: () => Promise<void>) {}

  /** Gives the function that stops it. */
  start(pollMs = POLL_MS): () => void {
    const stopped = new AbortController();
    const wake = (): void => {
      if (document.hidden) this.hangUp();
      if (this.readsUnseen || !document.hidden) void this.refresh();
    };
    const poll = setInterval(wake, pollMs);
    for (const event of ['visibilitychange', 'online', 'offline', 'pageshow'])
      addEventListener(event, wake, { signal: stopped.signal });
    void this.refresh();

    return () => {
      clearInterval(poll);
      stopped.abort();
      this.hangUp();
    };
  }

  /** Settles after a read that began after the call. Calls made meanwhile share that read. */
  refresh(): Promise<void> {
    if (!this.queued) {
      this.queued = true;
      this.reading = this.reading.then(() => {
        this.queued = false;
        return this.load();
      });
    }
    return this.reading;
  }

  /** Opens an event stream, unless one is open. A browser allows few connections to one host, so a tab that nobody sees opens none. */
  listen(path: string, listeners: Record<string, (event: MessageEvent<string>) => void>): void {
    if (document.hidden || (this.stream && this.stream.readyState !== EventSource.CLOSED)) return;
    this.stream = new EventSource(pathTo(path));
    for (const [event, listener] of Object.entries(listeners)) this.stream.addEventListener(event, listener);
  }

  hangUp(): void {
    this.stream?.close();
    this.stream = null;
  }
}
