import { DateTime } from 'luxon';
import { roundOf, seatName, turnsOwed, type OnMiss } from '../../../engine/index.js';
import {
  awaitedSeatsOf,
  dueAtOf,
  timedSeatsOf,
  type Deadline,
  type Game,
  type Seat,
} from '../../../games/index.js';
import { SECOND } from '../../../platform/index.js';
import { duration, isolated, listed } from '../../../words/index.js';
import type { Lines, MailContext } from './mail-context.js';

/* Words that several kinds of mail share. */

const ON_MISS: Record<OnMiss, string> = {
  roll: 'the dice are rolled for you',
  skip: 'you lose the turn',
  forfeit: 'you are out of the game',
};

export function nameOf({ seats }: Game, seat: number): string {
  return isolated(
    seatName(
      seats.map(({ name }) => name),
      seat,
    ),
  );
}

export function namesOf(game: Game, seats: readonly number[]): string {
  return listed(seats.map((seat) => nameOf(game, seat)));
}

export function titleOf({ name }: Game): string {
  return name === null ? 'this game' : `“${isolated(name)}”`;
}

/** "Sunday 27 December at 09:16 (Europe/London time)". Seconds are dropped, so a deadline is never later than it says. */
export function timeIn({ timeZone }: Game, time: Date): string {
  const local = DateTime.fromJSDate(time, { zone: timeZone }).setLocale('en-GB');
  const zone = timeZone === 'UTC' ? 'UTC' : `(${timeZone.replaceAll('_', ' ')} time)`;
  return `${local.toFormat("cccc d LLLL 'at' HH:mm")} ${zone}`;
}

export function isAwaited({ game, seat }: Pick<MailContext, 'game' | 'seat'>): boolean {
  return seat !== null && awaitedSeatsOf(game).includes(seat.seat);
}

export function isReadByHost({ game, seat }: MailContext): boolean {
  return seat === null || seat.kind === 'guest' || (seat.playerId !== null && seat.playerId === game.hostId);
}

export function whoseTurn({ game, seat }: MailContext): string {
  const name = nameOf(game, seat?.seat ?? 0);
  return seat?.kind === 'guest' ? `${name}’s turn` : `your turn, ${name}`;
}

export function deadlineRule({ rules }: Game, deadline: Deadline): string {
  const rule = `You have ${duration(deadline.seconds)} for each ${rules.turnsPerRound ? 'round' : 'turn'}.`;
  return `${rule} After that, ${onMissOf(rules, deadline)}.${restDaysOf(deadline)}`;
}

/** By when the reader has to play; null if no deadline runs against them. */
export function playBy({ game, seat, now }: MailContext): string | null {
  const dueAt = seat && timedSeatsOf(game).includes(seat.seat) ? dueAtOf(game) : null;
  return (
    dueAt && `Play within ${duration((dueAt.getTime() - now.getTime()) / SECOND)}, by ${timeIn(game, dueAt)}.`
  );
}

function clockLines(context: MailContext): Lines {
  const { game, seat, now } = context;
  const { deadline, pause, rules } = game;
  const due = playBy(context);
  const onMiss = deadline && seat?.kind !== 'guest' ? ` After that, ${onMissOf(rules, deadline)}.` : '';
  return [
    pause &&
      pause.until > now &&
      `The game is paused until ${timeIn(game, pause.until)}, but can still be played.`,
    due && deadline && due + onMiss + restDaysOf(deadline),
  ];
}

/** What the game waits for, be it the reader or others. */
export function nextStep(context: MailContext): { opening: Lines; button: string } {
  const { game, seat } = context;
  if (!seat || !isAwaited(context))
    return { opening: [waitingFor(game), ...clockLines(context)], button: 'Open the game' };
  return {
    opening: [callToPlay(game, seat), ...clockLines(context)],
    button: game.rules.turnsPerRound ? 'Play this round' : 'Play this turn',
  };
}

function callToPlay(game: Game, { seat, kind }: Seat): string {
  const { rules, state, dice } = game;
  if (kind === 'guest') return `You host ${titleOf(game)}. Play for your guest, or let them know.`;
  const round = roundOf(rules, state);
  if (round === null) return 'The dice are ready for you.';

  const owed = turnsOwed(rules, state, seat);
  const turns = owed === 1 ? 'your turn' : `your ${owed} turns`;
  const how = dice.source === 'manual' ? `Throw for ${turns}` : `One tap plays ${turns}`;
  return `Round ${round} is open. ${how}, and you need not wait for anyone.`;
}

function waitingFor(game: Game): string | false {
  if (game.status === 'waiting')
    return 'The game starts once every seat is taken. You will get a mail when it is your turn.';
  const awaited = awaitedSeatsOf(game);
  return awaited.length > 0 && `The game is waiting for ${namesOf(game, awaited)}.`;
}

function onMissOf({ turnsPerRound }: Game['rules'], { onMiss }: Deadline): string {
  return onMiss === 'skip' && turnsPerRound ? 'you lose your turns of the round' : ON_MISS[onMiss];
}

function restDaysOf({ restDays }: Deadline): string {
  const days = restDays.map((day) => `${day[0].toUpperCase()}${day.slice(1)}s`);
  return days.length > 0 ? ` The clock stands still on ${listed(days)}.` : '';
}
