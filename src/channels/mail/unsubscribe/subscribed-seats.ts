import { Injectable } from '@nestjs/common';
import { GameEditor, newEmailOf, type Game, type GameDraft } from '../../../games/index.js';
import { Clock, done, Outbox, OutboxRepository, Problem } from '../../../platform/index.js';
import { addressKey, RESUBSCRIBED, type ResubscribedJob } from '../../../players/index.js';
import { cancelMove } from '../delivery-status.js';
import { linkJob } from '../mail-jobs.js';
import { mailConsumer } from '../sending/mail-sender.js';
import { UnsubscriptionsRepository } from './unsubscriptions.repository.js';

/** Keeps the seats of an address in line with whether it wants mail, so that a host knows before replacing a link. */
@Injectable()
export class SubscribedSeats {
  constructor(
    private readonly unsubscriptions: UnsubscriptionsRepository,
    private readonly editor: GameEditor,
    private readonly jobs: OutboxRepository,
    private readonly clock: Clock,
    outbox: Outbox,
  ) {
    outbox.consume(
      mailConsumer<ResubscribedJob>(RESUBSCRIBED, async (job) => {
        await this.updateAll(job.payload.addressKey);
        return done(job);
      }),
    );
  }

  async updateAll(key: string): Promise<void> {
    for (const gameId of await this.unsubscriptions.unfinishedGameIds(key)) {
      await this.update(key, gameId).catch((error: unknown) => {
        if (!(error instanceof Problem && error.code === 'not-found')) throw error;
      });
    }
  }

  /** Gives whether the address wants no mail of the game. */
  async isStopped(key: string, gameId: string): Promise<boolean> {
    return (await this.unsubscriptions.scopeOf(key, gameId)) !== null;
  }

  async update(key: string, gameId: string): Promise<void> {
    const stopped = await this.isStopped(key, gameId);
    let game: Game;
    let toMail: number[] = [];
    await this.editor.change(
      gameId,
      (draft) => {
        toMail = mark(draft, key, stopped);
        game = draft.game;
      },
      async (transaction) => {
        // The host may have replaced a link while its mail was off.
        for (const seat of toMail)
          await this.jobs.add(transaction, linkJob(game, game.seats[seat]), this.clock.now());
      },
    );
    // Someone who changed their mind meanwhile may have found these seats as they were before.
    if (stopped !== (await this.isStopped(key, gameId))) await this.update(key, gameId);
  }
}

/** Gives the seats whose mail is on again. */
function mark(draft: GameDraft, key: string, stopped: boolean): number[] {
  const isIt = (email: string | null): boolean => email !== null && addressKey(email) === key;
  return draft.game.seats.flatMap(({ seat, email, mail }) => {
    if (stopped && isIt(newEmailOf(mail))) cancelMove(draft, seat);
    const changed =
      isIt(email) && draft.changeMail(seat, { type: stopped ? 'unsubscribed' : 'resubscribed' });
    return changed && !stopped ? seat : [];
  });
}
