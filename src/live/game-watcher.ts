import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { GameQueries, isOver, lastTurnOf, type Game } from '../games/index.js';
import { Clock, HOUR, Log, Poller, Problem, SECOND, StreamSlots } from '../platform/index.js';
import { phrase } from '../words/index.js';
import { piecesOf, type EventStream } from './event-stream.js';
import { VersionsRepository } from './versions.repository.js';

const POLL_MS = 75;
const HEARTBEAT = 15 * SECOND;
/** A reader that catches up is read this many turns at first, and up to the second number while it keeps pace. */
const CATCH_UP_TURNS = { first: 16, most: 512 };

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
    private readonly slots: StreamSlots,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Feeds the stream until it closes, or the game ends or is removed. */
  watch(game: Game, stream: EventStream): void {
    if (!this.poller) throw Problem.unavailable(phrase('server-stopping'));
    const release = this.slots.take();
    if (this.streams.size === 0) this.poller.wake();
    this.streams.add(stream);
    stream.body.once('close', () => {
      release();
      this.streams.delete(stream);
      const audience = this.audiences.get(game.id);
      if (audience?.streams.delete(stream) && audience.streams.size === 0) this.audiences.delete(game.id);
    });
    // If the database goes away, the reader resumes where it was.
    this.catchUp(game, stream).catch(() => stream.end());
  }

  onApplicationBootstrap(): void {
    this.lastHeartbeat = this.clock.now().getTime();
    this.poller = new Poller(
      'streams',
      () => (this.streams.size > 0 ? POLL_MS : HOUR),
      this.log,
      () => this.poll(),
    );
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
    for (let count = CATCH_UP_TURNS.first; stream.open && stream.cursor < target();) {
      const sent = await this.sendWhatFits(game, stream, Math.min(stream.cursor + count, target()));
      // The turns are gone, so the game has been removed.
      if (sent === 0) stream.end();
      count = Math.min(2 * sent, CATCH_UP_TURNS.most);
      await stream.drained();
    }

    if (isOver(game)) stream.end();
    if (!stream.open) return;
    // Nothing is awaited between the last look at the audience and joining it, so no turn can fall in between.
    const audience = this.audiences.get(game.id) ?? { game, sent: lastTurnOf(game), streams: new Set() };
    this.audiences.set(game.id, audience);
    audience.streams.add(stream);
    stream.sendGame(audience.game);
  }

  /** Gives how many turns it sent. Those that do not fit are let go, so that a reader who stops holds no page in memory. */
  private async sendWhatFits(game: Game, stream: EventStream, last: number): Promise<number> {
    const { cursor } = stream;
    for (const piece of piecesOf(game, await this.games.turns(game.id, cursor, last))) {
      stream.sendTurns(piece);
      await setImmediate();
      if (stream.full) break;
    }
    return stream.cursor - cursor;
  }

  private async poll(): Promise<void> {
    const now = this.clock.now().getTime();
    if (now - this.lastHeartbeat >= HEARTBEAT) {
      this.lastHeartbeat = now;
      // One that is still catching up may have a piece unread.
      for (const { streams } of this.audiences.values()) for (const stream of streams) stream.sendHeartbeat();
    }
    if (this.audiences.size === 0) return;

    const seen = [...this.audiences.values()].map(({ game: { id, version } }) => ({ id, version }));
    const changes = await this.versions.changedSince(seen);
    for (const { id } of changes.filter(({ removed }) => removed)) this.dismiss(id);
    const changed = await this.games.findAll(changes.filter(({ removed }) => !removed).map(({ id }) => id));
    const results = await Promise.allSettled(changed.map((game) => this.broadcast(game)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  private async broadcast(game: Game): Promise<void> {
    const audience = this.audiences.get(game.id);
    if (!audience) return;
    for await (const page of this.games.turnPages(game, audience.sent)) {
      for (const piece of piecesOf(game, page)) {
        for (const stream of audience.streams) stream.sendTurns(piece);
        audience.sent = piece[piece.length - 1].number;
        // The sockets get to take this piece before the next, so that a reader who keeps pace is not dropped.
        if (audience.sent < lastTurnOf(game)) await setImmediate();
      }
    }

    audience.game = game;
    for (const stream of audience.streams) stream.sendGame(game);
    if (isOver(game)) this.dismiss(game.id);
  }

  private dismiss(gameId: string): void {
    for (const stream of this.audiences.get(gameId)?.streams ?? []) stream.end();
    this.audiences.delete(gameId);
  }
}
