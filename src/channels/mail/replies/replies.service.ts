import { Injectable } from '@nestjs/common';
import {
  accept,
  decline,
  GameEditor,
  GameQueries,
  hasPlayedSince,
  isRefused,
  lastTurnOf,
  playOwedTurns,
  untilWritten,
  type Game,
  type GameDraft,
  type Seat,
} from '../../../games/index.js';
import { Clock, DAY, OutboxRepository, Quotas, type Transaction } from '../../../platform/index.js';
import { TalkService } from '../../../talk/index.js';
import { GameMailer } from '../game-mailer.js';
import { answerJob } from '../mail-jobs.js';
import type { MailOutcome } from './inbound.dto.js';
import type { IncomingMail } from './reading/read-mail.js';
import { RepliesRepository } from './replies.repository.js';
import { seatOfCode } from './reply-code.js';
import { verdictOn, type Verdict } from './reply-verdict.js';

/* These caps also end any exchange with a machine that answers every mail and does not say what it is. */
const HELP = { name: 'reply-help', limit: 1, period: DAY };
const ANSWER = { name: 'reply-answer', limit: 1, period: 365 * DAY };

/** Until a seat's own turn comes round, each other seat can only play once and resign. */
const MOST_TURNS_OF_OTHERS = 32;

/** A reply, judged on one version of its game. */
interface Reply {
  readonly mail: IncomingMail;
  readonly clientSeed: string;
  readonly game: Game;
  readonly seat: Seat;
  readonly hasPlayed: boolean;
  readonly verdict: Verdict;
}

/** The game has changed since the reply was judged. */
class Overtaken extends Error {}

/** Does what a person's reply asks. The act, its answer, its table talk and the note that it is done are one commit. */
@Injectable()
export class RepliesService {
  constructor(
    private readonly games: GameQueries,
    private readonly editor: GameEditor,
    private readonly talk: TalkService,
    private readonly mailer: GameMailer,
    private readonly replies: RepliesRepository,
    private readonly outbox: OutboxRepository,
    private readonly quotas: Quotas,
    private readonly clock: Clock,
  ) {}

  handle(gameId: string, mail: IncomingMail, clientSeed: string): Promise<MailOutcome> {
    return untilWritten(async () => {
      const game = await this.games.require(gameId);
      const seat = seatOfCode(game, mail.code);
      if (!seat || !isAnswerable(game, seat)) return 'ignored';
      const hasPlayed = await this.hasPlayed(game, seat, mail.code.turn);
      const verdict = verdictOn(mail, game, seat, hasPlayed);
      try {
        await this.commit({ mail, clientSeed, game, seat, hasPlayed, verdict });
      } catch (error) {
        if (error instanceof Overtaken) return null;
        throw error;
      }
      if (verdict === 'declined') await this.mailer.acknowledgeDecline(game, seat);
      return verdict;
    });
  }

  private async hasPlayed(game: Game, { seat }: Seat, since: number): Promise<boolean> {
    if (game.rules.turnsPerRound !== null) return hasPlayedSince(game, seat, since);
    const last = lastTurnOf(game);
    if (last - since >= MOST_TURNS_OF_OTHERS) return true;
    return (await this.games.turns(game.id, since - 1, last)).some((turn) => turn.seat === seat);
  }

  private async commit(reply: Reply): Promise<void> {
    const { game, seat, verdict } = reply;
    const record = (transaction: Transaction): Promise<void> => this.record(transaction, reply);
    const acts = verdict === 'rolled' || verdict === 'accepted' || verdict === 'declined';
    // A seat with a pending address is always a refused one.
    if (!acts && !isRefused(seat.mail)) return this.replies.commit(record);
    await this.editor.change(
      game.id,
      (draft) => {
        // The code's right was checked on this version, so the act may land on no other.
        if (draft.game.version !== game.version) throw new Overtaken();
        act(draft, reply);
      },
      record,
    );
  }

  private async record(transaction: Transaction, reply: Reply): Promise<void> {
    const { mail, game, seat, verdict } = reply;
    // Table talk comes first because it locks the game, as a guarded write does: one order of locks, so no deadlock.
    if (mail.command?.rest && verdict !== 'help')
      await this.talk.postWithin(transaction, game, authorOf(game, seat), mail.command.rest);
    await this.replies.markHandled(transaction, mail.identity);
    if (verdict !== 'rolled' && verdict !== 'declined' && (await this.mayAnswer(transaction, reply)))
      await this.outbox.add(transaction, answerJob(game, seat, verdict), this.clock.now());
  }

  private mayAnswer(
    transaction: Transaction,
    { mail, game, seat, hasPlayed, verdict }: Reply,
  ): Promise<boolean> {
    return verdict === 'help'
      ? this.quotas.allows(transaction, HELP, `${game.id}/${seat.seat}/${seat.linkVersion}`)
      : this.quotas.allows(transaction, ANSWER, `${mail.code.text}/${verdict}/${hasPlayed}`);
  }
}

function act(draft: GameDraft, { verdict, seat, clientSeed }: Reply): void {
  if (verdict === 'declined') return decline(draft, seat);
  draft.changeMail(seat.seat, { type: 'replied' });
  if (verdict === 'accepted') return accept(draft, seat);
  if (verdict !== 'rolled') return;
  const turn = draft.game.state.nextTurn;
  playOwedTurns(draft, seat.seat, { clientSeed, onBehalf: seat.kind === 'guest' });
  draft.announce({ type: 'seat.replied', seat: seat.seat, turn });
}

/** An erasure leaves the seat's link as it was. A guest's mail goes to the host, so the host must be there too. */
function isAnswerable({ hostId }: Game, { kind, name }: Seat): boolean {
  return name !== null && (kind !== 'guest' || hostId !== null);
}

/** A guest's mail goes to the host, so the words of a reply to it are the host's. */
function authorOf({ seats, hostId }: Game, seat: Seat): Seat | null {
  return seat.kind === 'guest' ? (seats.find(({ playerId }) => playerId === hostId) ?? null) : seat;
}
