import { hash } from 'node:crypto';
import { PassThrough } from 'node:stream';
import type { Caller } from '../access/index.js';
import { gameView, turnView, type Game, type StoredTurn } from '../games/index.js';
import { english, type Words } from '../words/index.js';

/** A reader is dropped rather than be left with more than this unread. It loses nothing: it can resume. */
const MOST_UNREAD = 1024 * 1024;
/** Turns are written in pieces of about this size. */
const PIECE = 64 * 1024;

/** What turns tell of a game and of its seats. A change in anything else is sent as the game. */
const TOLD_BY_TURNS = new Set([
  'currentSeat',
  'awaitedSeats',
  'nextTurn',
  'cells',
  'places',
  'winnerSeat',
  'dueAt',
  'cell',
  'place',
  'skipTurns',
  'turnsOwed',
  'turns',
  'lastTurn',
]);

export interface TurnEvent {
  readonly number: number;
  readonly bytesIn: (words: Words) => Buffer;
}

/** Writes turns as events, a piece at a time. Each is written once in a language, however many streams are sent it. */
export function* piecesOf(game: Game, turns: readonly StoredTurn[]): Generator<TurnEvent[], undefined> {
  let piece: TurnEvent[] = [];
  let size = 0;
  for (const turn of turns) {
    const written = new Map<Words, Buffer>();
    const bytesIn = (words: Words): Buffer => {
      const bytes =
        written.get(words) ??
        Buffer.from(
          `event: turn\nid: ${turn.number}\ndata: ${JSON.stringify(turnView(game, turn, words))}\n\n`,
        );
      written.set(words, bytes);
      return bytes;
    };
    piece.push({ number: turn.number, bytesIn });
    size += bytesIn(english).length;
    if (size < PIECE) continue;
    yield piece;
    [piece, size] = [[], 0];
  }
  if (piece.length > 0) yield piece;
}

const outlines = new WeakMap<Game, string>();

/** Changes when the game does in a way that its turns do not tell. In rounds they do not tell who is awaited. */
function outlineOf(game: Game): string {
  let outline = outlines.get(game);
  if (outline === undefined) {
    const view = gameView(game, null);
    const untold = JSON.stringify(view, (key, value: unknown) =>
      TOLD_BY_TURNS.has(key) ? undefined : value,
    );
    outline = hash(
      'sha256',
      JSON.stringify([
        untold,
        game.seats,
        game.pause,
        view.metadata,
        view.round !== null && view.awaitedSeats,
      ]),
    );
    outlines.set(game, outline);
  }
  return outline;
}

/** One reader's server-sent events. It sends no turn twice, and no game older than one that it has sent. */
export class EventStream {
  readonly body = new PassThrough();
  private outline = '';
  /** The game as it last stood, which the next reading is compared with. */
  private last?: Game;

  /** @param cursor the number of the last turn that the reader has. */
  constructor(
    private caller: Caller | null,
    public cursor: number,
    private readonly words = english,
  ) {}

  get open(): boolean {
    return this.body.writable;
  }

  /** Whether the reader has yet to take what it was last sent. */
  get full(): boolean {
    return this.body.writableNeedDrain;
  }

  sendTurns(events: readonly TurnEvent[]): void {
    const unsent = events.filter(({ number }) => number > this.cursor);
    this.cursor = unsent.at(-1)?.number ?? this.cursor;
    if (unsent.length > 0) this.write(Buffer.concat(unsent.map(({ bytesIn }) => bytesIn(this.words))));
  }

  /** Sends the game if it has changed in a way that its turns do not tell. `withCursor` gives the reader a place to resume from. */
  sendGame(game: Game, withCursor = false): void {
    const outline = outlineOf(game);
    if (this.last && game.version <= this.last.version) return;
    const { caller, last = game } = this;
    this.last = game;
    // The seat's token has been ended, and the seat may now be someone else's.
    if (
      caller?.kind === 'seat' &&
      caller.gameId === game.id &&
      game.seats[caller.seat].linkVersion !== last.seats[caller.seat].linkVersion
    )
      this.caller = null;
    const clockMovedAlone =
      game.state.nextTurn === last.state.nextTurn && Number(game.promisedAt) !== Number(last.promisedAt);
    if (outline === this.outline && !clockMovedAlone) return;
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
    if (!this.full) return;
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

  private write(content: Buffer | string): void {
    // The socket holds one more piece, which the stream does not count.
    const unread = this.body.writableLength + this.body.readableLength + 2 * PIECE;
    if (unread + content.length > MOST_UNREAD) this.drop();
    if (this.open) this.body.write(content);
  }
}
