import { roundOf, turnsOwed } from '../../../engine/index.js';
import { awaitedSeatsOf, dueAtOf, timedSeatsOf, type Game, type Seat } from '../../../games/index.js';
import { SECOND } from '../../../platform/index.js';
import { missRule, phrase, type Phrase } from '../../../words/index.js';
import { isAwaited, nameOf, type MailContext, type Paragraph, type Wording } from './mail-context.js';
import { raceStep } from './race-step.js';

/** What the game waits for, be it the reader or others. */
export function nextStep(context: MailContext): Pick<Wording, 'opening' | 'button'> {
  const { game, race, seat, now } = context;
  if (race) return raceStep(race);
  const { pause, rules } = game;
  const onMiss = missRule(game).slice(seat?.kind === 'guest' ? 1 : 0);
  const clock = [
    pause &&
      pause.until > now && [
        phrase('mail-paused-until', {
          time: pause.until,
          byHost: pause.by === null,
          name: nameOf(game, pause.by ?? 0),
        }),
        ...pauseReasonOf(game),
      ],
    playBy(context, onMiss),
  ];
  if (!seat || !isAwaited(context)) return { opening: [waitingFor(game), ...clock] };
  return {
    opening: [callToPlay(game, seat), ...clock],
    button: phrase('mail-play-button', { inRounds: Boolean(rules.turnsPerRound) }),
  };
}

/** A reader who is not at the table has been given a game without it: see `asSeenBy`. */
export function pauseReasonOf({ pause }: Game): Phrase[] {
  return pause?.reason ? [phrase('absence-reason', { reason: pause.reason })] : [];
}

/** By when the reader has to play and what follows a miss, or that the clock waits. */
export function playBy({ game, seat, now }: MailContext, onMiss: readonly Phrase[] = []): Paragraph {
  const time = dueAtOf(game);
  if (!time) return game.status === 'active' && game.deadline && 'roll-clock-waits';
  if (!seat || !timedSeatsOf(game).includes(seat.seat)) return null;
  return [phrase('mail-play-by', { seconds: (time.getTime() - now.getTime()) / SECOND, time }), ...onMiss];
}

function callToPlay({ rules, state, dice }: Game, { seat, kind }: Seat): Paragraph {
  if (kind === 'guest') return 'mail-play-for-guest';
  const round = roundOf(rules, state);
  if (round === null) return 'mail-dice-ready';
  const turns = turnsOwed(rules, state, seat);
  return phrase(dice.source === 'manual' ? 'mail-round-throw' : 'mail-round-tap', { round, turns });
}

function waitingFor(game: Game): Paragraph {
  if (game.status === 'waiting') return 'mail-waiting-for-seats';
  const names = awaitedSeatsOf(game).map((seat) => nameOf(game, seat));
  return names.length > 0 && phrase('mail-waiting-for', { names });
}
