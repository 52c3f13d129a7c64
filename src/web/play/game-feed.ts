import { countLostTurns } from '../../engine/index.js';
import { answer, api } from '../api/client.js';
import { Feed, POLL_MS } from '../api/feed.js';
import type { Turn } from '../api/types.js';
import type { Visit } from './table.js';
import type { Visitor } from './visitor.js';

/** A game, and its latest turns up to the very one that it stands at. */
export interface Snapshot extends Visit {
  readonly turns: readonly Turn[];
}

const TURNS_KEPT = 100;
const FIRST_MAIL_WAIT_MS = 500;

/**
 * Keeps a snapshot current. An event only prompts it to read again, so a lost, late or repeated one
 * does no harm, and the game is always read with the player's own token.
 */
export class GameFeed extends Feed {
  private turns: readonly Turn[] = [];
  private mailWaitMs = FIRST_MAIL_WAIT_MS;

  constructor(
    private readonly visitor: Visitor,
    private readonly onSnapshot: (snapshot: Snapshot) => void,
    onError: (error: Error) => void,
  ) {
    super(() => this.read().catch(onError));
    this.readsUnseen = true;
  }

  private async read(): Promise<void> {
    const visit = await this.visitor.read();
    const { game } = visit;
    const latest = game.nextTurn - 1;
    const after = Math.max(this.turns.at(-1)?.number ?? 0, latest - TURNS_KEPT);
    if (after < latest) {
      const params = { path: { id: game.id }, query: { after, limit: latest - after } };
      const { items } = await answer(api.GET('/games/{id}/turns', { params }));
      this.turns = countLostTurns([...this.turns, ...items]).slice(-TURNS_KEPT);
    }
    this.onSnapshot({ ...visit, turns: this.turns });
    this.watchMail(visit);

    this.readsUnseen = game.endReason === null;
    const refresh = (): void => void this.refresh();
    if (game.endReason) this.hangUp();
    else this.listen(`/games/${game.id}/events?after=${latest}`, { turn: refresh, game: refresh });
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
}
