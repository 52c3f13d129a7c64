import { Injectable } from '@nestjs/common';
import type { Transaction } from '../../platform/database/index.js';
import { Config, Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { conflict } from '../model/conflicts.js';
import type { Game } from '../model/game.js';
import { tokenEnded } from '../model/rights.js';
import { lockPlayer } from './write-statements.js';

/** What may be done in a host's name. It is checked in the transaction that does it, whoever has asked. */
@Injectable()
export class HostStanding {
  constructor(private readonly config: Config) {}

  /** An invitation carries its host's words to an address that never asked for them. */
  async requireMayMail(transaction: Transaction, { hostId: id }: Game): Promise<void> {
    if (!this.config.invitationsNeedAddress) return;
    if (
      id !== null &&
      (await transaction.player.count({ where: { id, emailConfirmedAt: { not: null } } })) > 0
    )
      return;
    throw new Problem('forbidden', phrase('host-address-unconfirmed'));
  }

  /** A banned host has no token, but anyone who played with them can ask for a rematch. */
  async requireMayHostAgain(transaction: Transaction, game: Game): Promise<void> {
    if ((await transaction.$executeRaw(lockPlayer(game.hostId))) > 0) return;
    throw conflict(game, 'seat-unavailable', phrase('rematch-host-banned'));
  }
}

/** For a change that gives a player a seat: a ban that began meanwhile has not seen that seat. */
export async function requireNotBanned(transaction: Transaction, playerId: string): Promise<void> {
  if ((await transaction.$executeRaw(lockPlayer(playerId))) === 0) throw tokenEnded();
}
