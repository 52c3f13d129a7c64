import { diceCaveats, whyAnyBeaten } from '../../../engine/index.js';
import { hasPlayedSince, narrationContextOf } from '../../../games/index.js';
import { deadlineRule, paceRule, phrase } from '../../../words/index.js';
import {
  isAwaited,
  isInvited,
  nameOf,
  type GameMail,
  type MailContext,
  type Wording,
} from './mail-context.js';
import { nextStep } from './next-step.js';

/** The mail that takes a seat through a game. */
export const PLAY_MAILS = {
  invitation: {
    event: 'game.invited',
    countsAsInvitation: true,
    board: true,
    holds: (context) => isLinkNews(context) && isInvited(context),
    wording: ({ game, seat, hostName }) => ({
      tag: 'mail-invitation-tag',
      heading: hostName
        ? phrase('mail-invitation-heading', { host: hostName })
        : 'mail-invitation-heading-no-host',
      opening: [
        phrase('mail-invitation', { name: nameOf(game, seat?.seat) }),
        game.visibility === 'public' && 'terms-public',
        [...paceRule(game), ...deadlineRule(game)],
        diceCaveats(game.dice).map((caveat) => phrase(`terms-dice-${caveat}`)),
        'mail-invitation-ignore',
      ],
      button: 'mail-invitation-button',
    }),
  },
  link: { event: 'seat.link-renewed', ...linkMail('mail-link-heading', 'mail-link') },
  // `SubscribedSeats` queues this one, when an unsubscription is undone.
  'mail-on': linkMail('mail-on-heading', 'mail-on-again'),
  'new-address': {
    event: 'seat.address-offered',
    sentTo: 'new-address',
    holds: ({ game }) => game.state.endReason === null,
    wording: ({ game, seat }) => ({
      tag: 'mail-link-tag',
      heading: phrase('mail-moving-heading', { name: nameOf(game, seat?.seat) }),
      opening: ['mail-moving-why', 'mail-moving-how'],
    }),
  },
  turn: { event: 'turn.awaiting', pace: 'spaced', board: true, holds: isUnplayed, wording: turnWording },
  reminder: {
    event: 'turn.reminder',
    pace: 'spaced',
    board: true,
    holds: isUnplayed,
    wording: (context) => turnWording(context, 'reminder'),
  },
  result: {
    event: 'game.finished',
    board: true,
    holds: ({ seat }) => seat?.accepted ?? true,
    wording: resultWording,
  },
} satisfies Record<string, GameMail>;

export function turnWording(context: MailContext, kind: 'turn' | 'reminder' = 'turn'): Wording {
  const { game, seat } = context;
  const heading = phrase(`mail-${kind}-heading`, {
    name: nameOf(game, seat?.seat),
    isGuest: seat?.kind === 'guest',
  });
  return { tag: `mail-${kind}-tag`, heading, ...nextStep(context) };
}

export function resultWording(context: MailContext): Wording {
  const { game, seat } = context;
  const { winnerSeat, state, hostId } = game;
  const isReader = winnerSeat === seat?.seat && seat.kind !== 'guest';
  return {
    tag: 'mail-result-tag',
    heading:
      winnerSeat === null
        ? 'mail-result-no-winner'
        : phrase('mail-result-won', { name: nameOf(game, winnerSeat), isReader }),
    opening: [
      whyAnyBeaten(state.pieces, narrationContextOf(game).names, seat ? [seat.seat] : []),
      [
        hostId === null && game.startedAt === null
          ? phrase('mail-result-host-deleted')
          : phrase('mail-result-why', { reason: state.endReason ?? 'finish' }),
        ...(hostId === null ? [] : [phrase('mail-result-rematch')]),
      ],
    ],
    button: 'mail-result-button',
  };
}

function linkMail(heading: Wording['heading'], why: Wording['heading']): GameMail {
  return {
    board: true,
    holds: (context) => isLinkNews(context) && context.seat?.accepted === true,
    wording: (context) => {
      const { opening, button } = nextStep(context);
      return { tag: 'mail-link-tag', heading, opening: [why, ...opening], button };
    },
  };
}

/** Two quick changes to a seat make two jobs, which would both carry the latest link. */
function isLinkNews({ seat }: MailContext): boolean {
  return seat !== null && seat.mail.state !== 'sent' && seat.mail.state !== 'saved';
}

/** Others may have played or resigned since, which moves the turn's number on and leaves the seat awaited. */
function isUnplayed(context: MailContext): boolean {
  const { game, seat, cause, recentTurns } = context;
  if (!seat || !isAwaited(context)) return false;
  return game.rules.turnsPerRound
    ? !hasPlayedSince(game, seat.seat, cause.nextTurn)
    : !recentTurns.some((turn) => turn.number >= cause.nextTurn && turn.seat === seat.seat);
}
