import { Injectable } from '@nestjs/common';
import { GameEditor, isOver, nextMail, type Delivery, type GameDraft, type Seat } from '../../games/index.js';
import type { Transaction } from '../../platform/index.js';

/** Notes on a seat what became of its mail, and tells the host of a failure that is news. */
@Injectable()
export class DeliveryStatus {
  constructor(private readonly editor: GameEditor) {}

  /**
   * `mailed` is the seat as the mail was written for it. Its `linkVersion` may be that of the link for an
   * address that the seat is moving to.
   */
  async report(
    gameId: string,
    mailed: Seat,
    delivery: Delivery,
    alsoInTransaction?: (transaction: Transaction) => Promise<void>,
  ): Promise<void> {
    const hasFailed = delivery === 'failed' || delivery === 'refused';
    // Most mail changes nothing, and costs its game no read and no write.
    if (!hasFailed && nextMail(mailed.mail, { type: delivery }) === mailed.mail) return;
    const edit = (draft: GameDraft): void => {
      const { seat, email, mail, linkVersion, pendingLinkVersion } = draft.game.seats[mailed.seat];
      if (hasFailed && mail.state === 'moving' && pendingLinkVersion === mailed.linkVersion)
        return cancelMove(draft, seat);
      // A bounce can come back before the mail is noted as sent.
      if (linkVersion !== mailed.linkVersion || (!hasFailed && mail.state !== mailed.mail.state)) return;
      // A player's address is not the seat's, and may be another by the next mail.
      const type = delivery === 'refused' && email === null ? 'failed' : delivery;
      if (draft.changeMail(seat, { type }) && hasFailed && email !== null && !isOver(draft.game))
        draft.announce({ type: 'seat.mail-failed', seat });
    };
    await this.editor.change(gameId, edit, alsoInTransaction);
  }
}

/** The address that a seat was moving to cannot be mailed, or wants no mail. */
export function cancelMove(draft: GameDraft, seat: number): void {
  if (draft.changeMail(seat, { type: 'move-cancelled' }) && !isOver(draft.game))
    draft.announce({ type: 'seat.address-failed', seat });
}
