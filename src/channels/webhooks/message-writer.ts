import { turnView, type Game, type GameQueries } from '../../games/index.js';
import type { Job } from '../../platform/index.js';
import type { SealedTurn } from '../../record/index.js';
import type { WebhookJob } from './webhook-jobs.js';
import type { Message } from './webhook.js';

const MOST_TURNS_READ = 200;

/** Writes the messages of one batch as they leave, so that none holds an erased name. It reads each game once. */
export class MessageWriter {
  private gamesRead?: Promise<Game[]>;
  private readonly turnsRead = new Map<string, SealedTurn>();

  constructor(
    private readonly games: GameQueries,
    private readonly batch: readonly Job<WebhookJob>[],
  ) {}

  async messageOf({ gameId, createdAt, payload: { messageId, event } }: Job<WebhookJob>): Promise<Message> {
    this.gamesRead ??= this.games.findAll([...new Set(this.batch.flatMap((job) => job.gameId ?? []))]);
    const [game] = (await this.gamesRead).filter(({ id }) => id === gameId);
    const turn = event.turn === undefined ? undefined : await this.turnOf(game.id, event.turn);
    return {
      id: messageId,
      type: event.type,
      timestamp: createdAt,
      data: {
        gameId,
        metadata: game.metadata,
        state: event.state,
        seat: event.seat,
        turn: turn && turnView(game, turn),
      },
    };
  }

  /** Reads ahead to the turns that the batch will want next. */
  private async turnOf(gameId: string, number: number): Promise<SealedTurn | undefined> {
    if (!this.turnsRead.has(`${gameId}/${number}`)) {
      const wanted = this.batch.map((job) => (job.gameId === gameId ? (job.payload.event.turn ?? 0) : 0));
      const last = Math.max(...wanted.filter((other) => other < number + MOST_TURNS_READ));
      for (const turn of await this.games.turns(gameId, number - 1, last))
        this.turnsRead.set(`${gameId}/${turn.number}`, turn);
    }
    return this.turnsRead.get(`${gameId}/${number}`);
  }
}
