import { PassThrough } from 'node:stream';
import type { Caller } from '../access/index.js';
import { gameView, seatStatusOf, turnView, type Game } from '../games/index.js';
import type { SealedTurn } from '../record/index.js';

/** A reader that has left this much unread is dropped. It loses nothing: it can resume. */
const MOST_BEHIND = 1024 * 1024;

export interface TurnEvent {
  readonly number: number;
  readonly text: string;
}

/** Written once, however many streams are sent it. */
export function turnEvent(game: Game, turn: SealedTurn): TurnEvent {
  return {
    number: turn.number,
    text: `event: turn\nid: ${turn.number}\ndata: ${JSON.stringify(turnView(game, turn))}\n\n`,
  };
}

/** One reader's server-sent events. It sends no turn twice, and no game older than one that it has sent. */
export class EventStream {
  readonly body = new PassThrough();
  private version = -1;
  private outline = '';

  /** @param cursor the number of the last turn that the reader has. */
  constructor(
    private readonly caller: Caller | null,
    public cursor: number,
  ) {}

  get open(): boolean {
    return this.body.writable;
  }

  sendTurns(events: readonly TurnEvent[]): void {
    const unsent = events.filter(({ number }) => number > this.cursor);
    this.cursor = unsent.at(-1)?.number ?? this.cursor;
    if (unsent.length > 0) this.write(unsent.map(({ text }) => text).join(''));
  }

  /** Sends the game if it has changed in a way that its turns do not tell. `withCursor` gives the reader a place to resume from. */
  sendGame(game: Game, withCursor = false): void {
    const seats = game.seats.map((seat) => [
      seat.kind,
      seat.name,
      seat.email,
      seat.autopilot,
      seatStatusOf(game, seat),
    ]);
    const outline = JSON.stringify([game.status, game.deadline, game.rematchId, seats]);
    if (game.version <= this.version || outline === this.outline) return;
    this.version = game.version;
    this.outline = outline;
    this.write(
      `event: game\n${withCursor ? `id: ${this.cursor}\n` : ''}data: ${JSON.stringify(gameView(game, this.caller))}\n\n`,
    );
  }

  sendHeartbeat(): void {
    this.write(': heartbeat\n\n');
  }

  /** Resolves once the reader has taken what was sent, or has gone. */
  async drained(): Promise<void> {
    if (!this.body.writableNeedDrain) return;
    await new Promise<void>((resolve) => {
      const done = (): void => {
        this.body.off('drain', done).off('close', done);
        resolve();
      };
      this.body.on('drain', done).on('close', done);
    });
  }

  end(): void {
    if (this.open) this.body.end();
  }

  drop(): void {
    this.body.destroy();
  }

  private write(text: string): void {
    if (this.body.writableLength > MOST_BEHIND) this.drop();
    if (this.open) this.body.write(text);
  }
}
