import {
  asSeenBy,
  HOST,
  turnView,
  type Game,
  type GameQueries,
  type StoredTurn,
} from '../../../games/index.js';
import { entryOf } from '../../../races/index.js';
import { plainWordsIn } from '../../../words/index.js';
import { WHOLE_RACE_EVENTS } from '../race-events.js';
import type { Entry, Webhook } from '../webhook.js';
import type { Message } from './message.dto.js';

const MOST_TURNS_READ = 200;

/** Writes the messages of a batch of entries as they are wanted, so that none holds an erased name. It reads each game once. */
export class MessageWriter {
  private gamesRead?: Promise<Game[]>;
  private readonly turnsRead = new Map<string, StoredTurn>();

  constructor(
    private readonly games: GameQueries,
    private readonly webhook: Webhook,
    private readonly batch: readonly Entry[],
  ) {}

  /** The game as the webhook's owner may see it. Undefined for a game that has been removed, or cannot be read. */
  async gameOf({ gameId }: Entry): Promise<Game | undefined> {
    this.gamesRead ??= this.games.findAll([...new Set(this.batch.map((entry) => entry.gameId))]);
    const game = (await this.gamesRead).find(({ id }) => id === gameId);
    const { playerId } = this.webhook;
    return (
      game &&
      asSeenBy(
        game,
        playerId === game.hostId
          ? HOST
          : (game.seats.find((seat) => seat.playerId === playerId)?.seat ?? null),
      )
    );
  }

  async messageOf(game: Game, { event, occurredAt }: Entry): Promise<Message> {
    const { type } = event;
    const timestamp = occurredAt.toISOString();
    const { raceId, entrantId } = entryOf(game) ?? {};
    // The game that carried such an event is no more concerned than any other.
    if (WHOLE_RACE_EVENTS.includes(type)) return { type, timestamp, data: { raceId } };

    const turn = event.turn === undefined ? undefined : await this.turnOf(game.id, event.turn);
    const seat = event.seat ?? turn?.seat ?? (entrantId === undefined ? undefined : 0);
    const externalIds =
      this.webhook.playerId === game.hostId ? game.seats.map(({ externalId }) => externalId) : undefined;
    return {
      type,
      timestamp,
      data: {
        gameId: game.id,
        sequence: event.sequence,
        metadata: game.metadata,
        state: event.state,
        seat: event.seat,
        turn: turn && turnView(game, turn, plainWordsIn(this.webhook.language)),
        endReason: event.type === 'game.finished' ? (game.state.endReason ?? undefined) : undefined,
        rematchId: event.type === 'game.rematch-requested' ? (game.rematchId ?? undefined) : undefined,
        externalId: seat === undefined ? undefined : (externalIds?.[seat] ?? undefined),
        externalIds: externalIds?.some((id) => id !== null) ? externalIds : undefined,
        raceId,
        entrantId,
        task: taskOf(event),
      },
    };
  }

  /** Reads ahead to the turns that the batch will want next. */
  private async turnOf(gameId: string, number: number): Promise<StoredTurn | undefined> {
    if (!this.turnsRead.has(`${gameId}/${number}`)) {
      const wanted = this.batch.map((entry) => (entry.gameId === gameId ? (entry.event.turn ?? 0) : 0));
      const last = Math.max(...wanted.filter((other) => other < number + MOST_TURNS_READ));
      for (const turn of await this.games.turns(gameId, number - 1, last))
        this.turnsRead.set(`${gameId}/${turn.number}`, turn);
    }
    return this.turnsRead.get(`${gameId}/${number}`);
  }
}

function taskOf({ about }: Entry['event']): Message['data']['task'] {
  if (about?.cell === undefined) return undefined;
  const { cell, turn, submissionId, status } = about;
  return { cell, turn, submissionId, status } as Message['data']['task'];
}
