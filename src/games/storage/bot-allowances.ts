import { Injectable } from '@nestjs/common';
import { after, Clock, OutboxRepository, Quotas, SECOND, type Allowance } from '../../platform/index.js';
import type { GameChange } from '../model/game-draft.js';
import { GAME_EVENTS } from '../model/game-events.js';
import { hasListeners, isServerRoll, rollsByItself, type Game } from '../model/game.js';

const WAIT_FOR_OUTBOX = 5 * SECOND;

/** How many turns the server will still roll for a host's bots and autopilots. Past that they wait. */
@Injectable()
export class BotAllowances {
  constructor(
    private readonly quotas: Quotas,
    private readonly outbox: OutboxRepository,
    private readonly clock: Clock,
  ) {}

  /** Undefined when there is no limit. Games whose host has been erased share one allowance. */
  ofHost(hostId: string | null): Promise<Allowance | undefined> {
    return this.quotas.allowanceOf('botTurns', `${hostId}`);
  }

  /** The same, but with no query for a game that people alone play. */
  async ofGame({ hostId, seats }: Game): Promise<Allowance | undefined> {
    return seats.some(rollsByItself) ? this.ofHost(hostId) : undefined;
  }

  /** With nobody asking for them, bots also wait while their host's events pile up, so that the outbox stays bounded. */
  async inBackground(game: Game): Promise<Allowance | undefined> {
    const feedsOutbox =
      hasListeners(game) &&
      game.seats.every((seat) => rollsByItself(seat) || game.state.pieces[seat.seat].status !== 'playing');
    const isBehind =
      feedsOutbox && (await this.outbox.ownersBehind(GAME_EVENTS, [game.hostId ?? ''])).size > 0;
    return isBehind ? { left: 0, resetsAt: after(this.clock.now(), WAIT_FOR_OUTBOX) } : this.ofGame(game);
  }

  /** The change is committed by now, so a failure to count it must not fail its request. */
  async charge({ game, turns }: GameChange): Promise<void> {
    await this.quotas
      .charge('botTurns', `${game.hostId}`, turns.filter(isServerRoll).length)
      .catch(() => undefined);
  }
}
