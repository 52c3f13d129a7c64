import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { GameQueries, isOver, lastTurnOf, type Game } from '../games/index.js';
import { Clock, Log, Poller, Problem, SECOND } from '../platform/index.js';
import { turnEvent, type EventStream } from './event-stream.js';
import { VersionsRepository } from './versions.repository.js';

const POLL_MS = 75;
const HEARTBEAT = 15 * SECOND;
const MOST_STREAMS = 10_000;

/** The streams that have caught up with one game, and share each reading of it. */
interface Audience {
  game: Game;
  /** The last turn that all of them have. */
  sent: number;
  readonly streams: Set<EventStream>;
}

/**
 * Feeds streams from the stored rows. One query asks which watched games have a new version, whichever
 * instance wrote it: that costs a turn nothing, and needs no `NOTIFY`, which poolers and PGlite lack.
 */
@Injectable()
export class GameWatcher implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly streams = new Set<EventStream>();
  private readonly audiences = new Map<string, Audience>();
  private poller?: Poller | undefined;
  private lastHeartbeat = 0;

  constructor(
    private readonly versions: VersionsRepository,
    private readonly games: GameQueries,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Feeds the stream until it closes or the game ends. */
  watch(game: Game, stream: EventStream): void {
    if (!this.poller || this.streams.size >= MOST_STREAMS)
      throw Problem.unavailable('This server can take no more streams.');
    this.streams.add(stream);
    stream.body.once('close', () => {
      this.streams.delete(stream);
      const audience = this.audiences.get(game.id);
      if (audience?.streams.delete(stream) && audience.streams.size === 0) this.audiences.delete(game.id);
    });
    // If the database goes away, the reader resumes where it was.
    this.catchUp(game, stream).catch(() => stream.end());
  }

  onApplicationBootstrap(): void {
    this.lastHeartbeat = this.clock.now().getTime();
    this.poller = new Poller('streams', POLL_MS, this.log, () => this.poll());
  }

  async beforeApplicationShutdown(): Promise<void> {
    const stopped = this.poller?.stop();
    this.poller = undefined;
    await stopped;
    for (const stream of this.streams) stream.end();
  }

  /** Sends what the reader has missed, at its own pace, then seats it with the rest. */
  private async catchUp(game: Game, stream: EventStream): Promise<void> {
    const target = (): number => Math.max(lastTurnOf(game), this.audiences.get(game.id)?.sent ?? 0);
    while (stream.open && stream.cursor < target()) {
      const last = target();
      for await (const page of this.games.turnPages(game, stream.cursor, last)) {
        stream.sendTurns(page.map((turn) => turnEvent(game, turn)));
        await stream.drained();
        if (!stream.open) return;
      }
      stream.cursor = last;
    }

    if (isOver(game)) stream.end();
    if (!stream.open) return;
    // Nothing is awaited between the last look at the audience and joining it, so no turn can fall in between.
    const audience = this.audiences.get(game.id) ?? { game, sent: lastTurnOf(game), streams: new Set() };
    this.audiences.set(game.id, audience);
    audience.streams.add(stream);
    stream.sendGame(audience.game);
  }

  private async poll(): Promise<void> {
    const now = this.clock.now().getTime();
    if (now - this.lastHeartbeat >= HEARTBEAT) {
      this.lastHeartbeat = now;
      // One that is still catching up may have a whole page unread.
      for (const { streams } of this.audiences.values()) for (const stream of streams) stream.sendHeartbeat();
    }
    if (this.audiences.size === 0) return;

    const seen = [...this.audiences.values()].map(({ game: { id, version } }) => ({ id, version }));
    const changed = await this.games.findAll(await this.versions.changedSince(seen));
    const results = await Promise.allSettled(changed.map((game) => this.broadcast(game)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  private async broadcast(game: Game): Promise<void> {
    const audience = this.audiences.get(game.id);
    if (!audience) return;
    for await (const page of this.games.turnPages(game, audience.sent)) {
      const events = page.map((turn) => turnEvent(game, turn));
      for (const stream of audience.streams) stream.sendTurns(events);
      audience.sent = events.at(-1)?.number ?? audience.sent;
    }

    audience.game = game;
    for (const stream of audience.streams) {
      stream.sendGame(game);
      if (isOver(game)) stream.end();
    }
    if (isOver(game)) this.audiences.delete(game.id);
  }
}
