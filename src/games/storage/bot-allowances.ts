import { Injectable } from '@nestjs/common';
import { Quotas, type Allowance } from '../../platform/index.js';
import type { GameChange } from '../model/game-draft.js';
import { isServerRoll, rollsByItself, type Game } from '../model/game.js';

/** How many turns the server will still roll for a host's bots and autopilots. Past that they wait. */
@Injectable()
export class BotAllowances {
  constructor(private readonly quotas: Quotas) {}

  /** Undefined when there is no limit. Games whose host has been erased share one allowance. */
  ofHost(hostId: string | null): Promise<Allowance | undefined> {
    return this.quotas.allowanceOf('botTurns', `${hostId}`);
  }

  /** The same, but with no query for a game that people alone play. */
  async ofGame({ hostId, seats }: Game): Promise<Allowance | undefined> {
    return seats.some(rollsByItself) ? this.ofHost(hostId) : undefined;
  }

  inBackground(game: Game): Promise<Allowance | undefined> {
    return this.ofGame(game);
  }

  /** The change is committed by now, so a failure to count it must not fail its request. */
  async charge({ game, turns }: GameChange): Promise<void> {
    await this.quotas
      .charge('botTurns', `${game.hostId}`, turns.filter(isServerRoll).length)
      .catch(() => undefined);
  }
}
