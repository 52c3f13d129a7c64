import { answer, api } from '../api/client.js';
import type { Turn } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import type { Visit } from './table.js';
import type { Visitor } from './visitor.js';

/** A game, and its latest turns up to the very one that it stands at. */
export interface Snapshot extends Visit {
  readonly turns: readonly Turn[];
}

const TURNS_KEPT = 100;
/** Covers a stream that a proxy holds back, and what no stream tells of, such as a rematch. */
const POLL_MS = 15_000;
const FIRST_MAIL_WAIT_MS = 500;

/**
 * Keeps a snapshot current. An event only prompts it to read again, so a lost, late or repeated one
 * does no harm, and the game is always read with the player's own token.
 */
export class GameFeed {
  private turns: readonly Turn[] = [];
  private stream: EventSource | null = null;
  private reading: Promise<void> = Promise.resolve();
  private queued = false;
  private over = false;
  private mailWaitMs = FIRST_MAIL_WAIT_MS;

  constructor(
    private readonly visitor: Visitor,
    private readonly onSnapshot: (snapshot: Snapshot) => void,
    private readonly onError: (error: Error) => void,
  ) {}

  /** Gives the function that stops it. */
  start(): () => void {
    const stopped = new AbortController();
    const wake = (): void => {
      if (!(this.over && document.hidden)) void this.refresh();
    };
    const poll = setInterval(wake, POLL_MS);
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
        return this.read().catch(this.onError);
      });
    }
    return this.reading;
  }

  private async read(): Promise<void> {
    const visit = await this.visitor.read();
    const { game } = visit;
    const latest = game.nextTurn - 1;
    const after = Math.max(this.turns.at(-1)?.number ?? 0, latest - TURNS_KEPT);
    if (after < latest) {
      const params = { path: { id: game.id }, query: { after, limit: latest - after } };
      const { items } = await answer(api.GET('/games/{id}/turns', { params }));
      this.turns = [...this.turns, ...items].slice(-TURNS_KEPT);
    }
    this.onSnapshot({ ...visit, turns: this.turns });
    this.watchMail(visit);

    this.over = game.endReason !== null;
    // A browser allows few connections to one host, so a tab that nobody sees makes do with the timer.
    if (this.over || document.hidden) this.hangUp();
    else this.listen(latest);
  }

  /** No event tells what became of a mail, so while one is waiting to go the game is read at growing intervals. */
  private watchMail({ game }: Visit): void {
    if (game.seats.every(({ mailStatus }) => mailStatus !== 'pending')) {
      this.mailWaitMs = FIRST_MAIL_WAIT_MS;
    } else if (this.mailWaitMs < POLL_MS) {
      setTimeout(() => void this.refresh(), this.mailWaitMs);
      this.mailWaitMs *= 2;
    }
  }

  private listen(after: number): void {
    if (this.stream && this.stream.readyState !== EventSource.CLOSED) return;
    this.stream = new EventSource(pathTo(`/games/${this.visitor.gameId}/events?after=${after}`));
    for (const event of ['turn', 'game']) this.stream.addEventListener(event, () => void this.refresh());
  }

  private hangUp(): void {
    this.stream?.close();
    this.stream = null;
  }
}
