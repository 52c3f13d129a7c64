import { Injectable } from '@nestjs/common';
import type { Transaction } from '../../platform/database/index.js';
import { Config, Problem } from '../../platform/index.js';
import { conflict } from '../model/conflicts.js';
import type { Game } from '../model/game.js';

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
    throw new Problem(
      'forbidden',
      'This server mails invitations and links only for a host whose account has a confirmed e-mail address.',
    );
  }

  /** A banned host has no token, but anyone who played with them can ask for a rematch. */
  async requireMayHostAgain(transaction: Transaction, game: Game): Promise<void> {
    const id = game.hostId;
    if (id !== null && (await transaction.player.count({ where: { id, bannedAt: null } })) > 0) return;
    throw conflict(
      game,
      'seat-unavailable',
      'The host of this game can no longer play here. Start a new game instead.',
    );
  }
}
