import { Injectable } from '@nestjs/common';
import {
  accept,
  decline,
  GameEditor,
  GameQueries,
  hasPlayedSince,
  isOver,
  isRefused,
  lastTurnOf,
  localeOf,
  playOwedTurns,
  untilWritten,
  type Game,
  type GameDraft,
  type Said,
  type Seat,
} from '../../../games/index.js';
import { Clock, OutboxRepository, Problem, type Transaction } from '../../../platform/index.js';
import { TasksService } from '../../../races/index.js';
import { TalkService } from '../../../talk/index.js';
import { GameMailer } from '../game-mailer.js';
import { answerJob } from '../mail-jobs.js';
import { RaceReader } from '../race-reader.js';
import type { MailOutcome } from './inbound.dto.js';
import { MailStopper } from './mail-stopper.js';
import { submissionOf } from './proof.js';
import { afterDone, meaningOf } from './reading/meaning.js';
import type { WrittenReply } from './reading/read-mail.js';
import { RepliesRepository } from './replies.repository.js';
import { seatOfCode } from './reply-code.js';
import { verdictOn, type Reply, type Verdict } from './reply-verdict.js';

/** Until a seat's own turn comes round, each other seat can only play once and resign. */
const MOST_TURNS_OF_OTHERS = 32;

interface JudgedReply extends Reply {
  readonly mail: WrittenReply;
  readonly clientSeed: string;
  readonly verdict: Verdict;
}

/** The game has changed since the reply was judged. */
class Overtaken extends Error {}

/** The seat has had its day's turns by replies that a robot could have written. */
class MaybeRobot extends Error {}

/** Does what a person's reply asks. The act, its answer, its table talk and the note that it is done are one commit. */
@Injectable()
export class RepliesService {
  constructor(
    private readonly games: GameQueries,
    private readonly editor: GameEditor,
    private readonly talk: TalkService,
    private readonly races: RaceReader,
    private readonly tasks: TasksService,
    private readonly mailer: GameMailer,
    private readonly stopper: MailStopper,
    private readonly replies: RepliesRepository,
    private readonly outbox: OutboxRepository,
    private readonly clock: Clock,
  ) {}

  handle(gameId: string, mail: WrittenReply, clientSeed: string): Promise<MailOutcome> {
    const { purpose, turn } = mail.code;
    let maybeRobot = false;
    return untilWritten(async () => {
      const game = await this.games.require(gameId);
      const seat = seatOfCode(game, mail.code);
      if (!seat || !isAnswerable(game, seat)) return 'ignored';
      // It settles a word that means different things in two languages.
      const { language } = localeOf(seat);
      const meaning = meaningOf(mail.words, language);
      const hasPlayed = purpose !== 'message' && (await this.hasPlayed(game, seat, turn));
      const race = await this.races.contextOf(game);
      const proof = race && afterDone(race.task?.gate === 'answer' ? mail.words : mail.linkedWords, language);
      const reply = { purpose, meaning, game, seat, hasPlayed, race, proof };
      const asked = verdictOn(reply, this.clock.now());
      const verdict = asked === 'rolled' && maybeRobot ? 'say-roll' : asked;
      try {
        await this.commit({ ...reply, mail, clientSeed, verdict });
      } catch (error) {
        if (error instanceof MaybeRobot) maybeRobot = true;
        // A race refuses what it allowed a moment ago only if it has ended or its task has moved on.
        else if (!(error instanceof Overtaken || (race && error instanceof Problem))) throw error;
        return null;
      }
      if (verdict === 'declined') await this.mailer.acknowledgeDecline(game, seat);
      return needsHelp(verdict) ? 'help' : verdict;
    });
  }

  private async hasPlayed(game: Game, { seat }: Seat, since: number): Promise<boolean> {
    if (game.rules.turnsPerRound !== null) return hasPlayedSince(game, seat, since);
    const last = lastTurnOf(game);
    if (last - since >= MOST_TURNS_OF_OTHERS) return true;
    return (await this.games.turns(game.id, since - 1, last)).some((turn) => turn.seat === seat);
  }

  private async commit(reply: JudgedReply): Promise<void> {
    const { game, seat, verdict, race, proof } = reply;
    const record = (transaction: Transaction): Promise<void> => this.record(transaction, reply);
    if (verdict === 'stopped')
      return this.stopper.stop(game, seat, 'game', (transaction, isNews) =>
        isNews ? record(transaction) : this.replies.markHandled(transaction, reply.mail.identity),
      );
    if (verdict === 'submitted' && race?.task) {
      const caller = { kind: 'seat', gameId: game.id, seat: seat.seat } as const;
      await this.tasks.submit(game.id, caller, submissionOf(proof ?? '', race.task), undefined, (draft) => {
        act(draft, reply);
        return record;
      });
      return;
    }
    const acts = verdict === 'rolled' || verdict === 'accepted' || verdict === 'declined';
    // A reply to the seat's own address shows that its mail arrives.
    const endsRefusal = isRefused(seat.mail) && verdict !== 'misdirected';
    if (!acts && !endsRefusal) return this.replies.commit(record);
    await this.editor.change(game.id, (draft) => act(draft, reply), record);
  }

  private async record(transaction: Transaction, reply: JudgedReply): Promise<void> {
    const { mail, meaning, game, seat, verdict, proof } = reply;
    const said = saidIn(reply);
    // Table talk comes first because it locks the game, as a guarded write does: one order of locks, so no deadlock.
    if (said.key) await this.talk.postWithin(transaction, game, authorOf(game, seat), meaning.talk, said.key);
    await this.replies.markHandled(transaction, mail.identity);
    if (
      verdict === 'rolled' &&
      !meaning.saysRoll &&
      proof === null &&
      !(await this.replies.allowsAnyWords(transaction, game, seat))
    )
      throw new MaybeRobot();
    if (verdict === 'rolled' || verdict === 'submitted' || verdict === 'declined') return;
    const didNothing = verdict !== 'accepted' && verdict !== 'stopped';
    if (didNothing && !(await this.replies.allowsAnswer(transaction, game, seat, mail))) return;
    await this.outbox.add(transaction, answerJob(game, seat, verdict, said), this.clock.now());
  }
}

function needsHelp(verdict: Verdict): verdict is 'say-roll' | 'say-done' | 'too-soon' | 'misdirected' {
  return ['say-roll', 'say-done', 'too-soon', 'misdirected'].includes(verdict);
}

function act(draft: GameDraft, reply: JudgedReply): void {
  const { game, verdict, seat, clientSeed, race } = reply;
  // The code's right was checked on this version, so the act may land on no other.
  if (draft.game.version !== game.version) throw new Overtaken();
  if (verdict === 'declined') return decline(draft, seat);
  draft.changeMail(seat.seat, { type: 'replied' });
  if (verdict === 'accepted') return accept(draft, seat);
  if (verdict !== 'rolled' && verdict !== 'submitted') return;
  const rollsOn = race?.task?.gate === 'honour' && !isOver(game) && game.dice.source !== 'manual';
  const rolls = verdict === 'rolled' || rollsOn;
  if (rolls) playOwedTurns(draft, seat.seat, { clientSeed, onBehalf: seat.kind === 'guest' });
  const turn = rolls && { turn: game.state.nextTurn };
  draft.announce({ type: 'seat.replied', seat: seat.seat, ...turn, said: saidIn(reply) });
}

/** Whoever answers an invitation writes to the host, and does not know who else will sit down. A race has no table. */
function saidIn({ purpose, meaning: { talk, saysMore }, mail, race, proof, verdict }: JudgedReply): Said {
  if (proof !== null) return { heldBack: proof !== '' && verdict !== 'submitted' };
  return purpose === 'turn' && talk && !race
    ? { key: mail.identity, heldBack: saysMore }
    : { heldBack: saysMore || talk !== '' };
}

/** An erasure leaves the seat's link as it was. A guest's mail goes to the host, so the host must be there too. */
function isAnswerable({ hostId }: Game, { kind, name }: Seat): boolean {
  return name !== null && (kind !== 'guest' || hostId !== null);
}

/** A guest's mail goes to the host, so the words of a reply to it are the host's. */
function authorOf({ seats, hostId }: Game, seat: Seat): Seat | null {
  return seat.kind === 'guest' ? (seats.find(({ playerId }) => playerId === hostId) ?? null) : seat;
}
