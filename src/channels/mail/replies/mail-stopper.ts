import { Injectable } from '@nestjs/common';
import { newEmailOf, type Game, type Seat } from '../../../games/index.js';
import type { Transaction } from '../../../platform/index.js';
import { addressKey } from '../../../players/index.js';
import { Recipients } from '../recipients.js';
import { SubscribedSeats } from '../unsubscribe/subscribed-seats.js';
import type { Scope } from '../unsubscribe/unsubscribe.dto.js';
import { UnsubscriptionsRepository } from '../unsubscribe/unsubscriptions.repository.js';
import { RepliesRepository } from './replies.repository.js';

/** Unsubscribes the address that a mail went to, for a reply of "stop" or a complaint of spam. */
@Injectable()
export class MailStopper {
  constructor(
    private readonly recipients: Recipients,
    private readonly unsubscriptions: UnsubscriptionsRepository,
    private readonly subscribed: SubscribedSeats,
    private readonly replies: RepliesRepository,
  ) {}

  /** `mailed` is the seat as the mail was written for it, which may be with the link of the address that it is moving to. */
  async stop(
    game: Game,
    mailed: Seat,
    scope: Scope,
    alsoInTransaction: (transaction: Transaction, isNews: boolean) => Promise<void>,
  ): Promise<void> {
    const isMoving = mailed.linkVersion !== game.seats[mailed.seat].linkVersion;
    const address = isMoving ? newEmailOf(mailed.mail) : await this.recipients.addressOfSeat(game, mailed);
    if (address === null) return;
    const key = addressKey(address);
    await this.replies.commit(async (transaction) => {
      const isNews = await this.unsubscriptions.add(key, scope === 'game' ? game.id : null, transaction);
      await alsoInTransaction(transaction, isNews);
    });
    await this.subscribed.updateAll(key);
  }
}
