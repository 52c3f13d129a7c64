import { isOver, isRefused, seatStatusOf, type Game } from '../../../games/index.js';
import { deadlineRule, phrase, type Phrase } from '../../../words/index.js';
import { nameOf, type GameMail, type MailContext } from './mail-context.js';
import { nextStep, pauseReasonOf, playBy } from './next-step.js';

/** The mail that tells of what someone else did, or of what went wrong. */
export const NOTICE_MAILS = {
  declined: {
    event: 'seat.declined',
    pace: 'spaced',
    holds: forHost(({ game, about }) => game.status === 'waiting' && about?.kind === 'open'),
    wording: ({ game, about }) => ({
      tag: 'notice-declined-tag',
      heading: phrase('notice-declined-heading', {
        name: about?.declined?.name ?? nameOf(game, about?.seat),
      }),
      opening: ['notice-declined'],
    }),
  },
  joined: {
    event: 'seat.joined',
    pace: 'spaced',
    holds: forHost(({ game, about }) => !isOver(game) && about?.accepted === true),
    wording: (context) => ({
      tag: 'notice-joined-tag',
      heading: phrase('notice-joined-heading', whom(context)),
      opening: [phrase('notice-joined', { hasBegun: context.game.status === 'active' })],
    }),
  },
  unanswered: {
    event: 'seat.unanswered',
    holds: forHost(({ game }) => game.status === 'waiting' && unansweredSeats(game).length > 0),
    wording: ({ game }) => ({
      tag: 'notice-unanswered-tag',
      heading: phrase('notice-unanswered-heading', {
        names: unansweredSeats(game).map((seat) => nameOf(game, seat)),
      }),
      opening: ['notice-unanswered'],
    }),
  },
  'mail-failed': {
    event: 'seat.mail-failed',
    holds: forHost(isUnreached),
    wording: (context) => ({
      tag: 'notice-failed-tag',
      heading: phrase('notice-failed-heading', whom(context)),
      opening: [
        phrase('notice-failed', { address: context.about?.email ?? '' }),
        mayCorrect(context) ? 'notice-failed-correct' : 'notice-failed-stays',
      ],
      button: mayCorrect(context) ? 'notice-failed-button' : undefined,
    }),
  },
  'address-failed': {
    event: 'seat.address-failed',
    holds: forHost((context) => isUnreached(context) && mayCorrect(context)),
    wording: (context) => ({
      tag: 'notice-failed-tag',
      heading: phrase('notice-move-failed-heading', whom(context)),
      opening: ['notice-move-failed'],
      button: 'notice-failed-button',
    }),
  },
  'address-changed': {
    event: 'seat.address-changed',
    pace: 'spaced',
    holds: (context) => !isReadByHost(context) && isInGame(context),
    wording: (context) => ({
      tag: 'notice-move-tag',
      heading: phrase('notice-move-heading', whom(context)),
      opening: ['notice-move', phrase('notice-move-cancel', { isReader: context.seat === context.about })],
    }),
  },
  forfeited: {
    event: 'seat.forfeited',
    board: true,
    holds: ({ seat }) => seat !== null && seat.name !== null,
    wording: (context) => ({
      tag: 'notice-forfeited-tag',
      heading: phrase('notice-forfeited-heading', {
        ...whom(context),
        isGuest: context.seat?.kind === 'guest',
      }),
      opening: [context.seat?.leftBecause === 'misses' ? 'notice-forfeited-misses' : 'notice-forfeited'],
    }),
  },
  removed: {
    event: 'seat.removed',
    sentTo: 'former-player',
    countsAsInvitation: true,
    holds: ({ game, cause }) => game.seats.every(({ playerId }) => playerId !== cause.playerId),
    wording: () => ({
      tag: 'notice-removed-tag',
      heading: 'notice-removed-heading',
      opening: ['notice-removed'],
      button: 'notice-removed-button',
      path: '/',
    }),
  },
  'deadline-changed': {
    event: 'game.deadline-changed',
    pace: 'spaced',
    holds: (context) => !isReadByHost(context) && isInGame(context),
    wording: (context) => ({
      tag: 'notice-deadline-tag',
      heading: context.game.deadline ? 'notice-deadline-changed' : 'notice-deadline-lifted',
      opening: [deadlineRule(context.game), playBy(context)],
    }),
  },
  'host-left': {
    event: 'game.host-left',
    // The game's name goes with its host, so the board shows which game this is.
    board: true,
    holds: (context) => !isReadByHost(context) && isInGame(context),
    wording: (context) => ({
      tag: 'notice-no-host-tag',
      heading: context.game.hostId === null ? 'notice-host-deleted' : 'notice-host-left',
      opening: ['notice-no-host', deadlineRule(context.game), playBy(context)],
    }),
  },
  paused: {
    event: 'game.paused',
    pace: 'spaced',
    holds: (context) => isInGame(context) && context.game.pause !== null,
    wording: (context) => ({
      tag: 'notice-paused-tag',
      heading: phrase('notice-paused-heading', byWhom(context)),
      opening: [
        pauseReasonOf(context.game),
        phrase('notice-paused', { time: context.game.pause?.until ?? context.now }),
      ],
    }),
  },
  resumed: {
    event: 'game.resumed',
    pace: 'spaced',
    holds: (context) => isInGame(context) && context.game.pause === null,
    wording: (context) => ({
      tag: 'notice-resumed-tag',
      heading: 'notice-resumed-heading',
      ...nextStep(context),
    }),
  },
  rematch: {
    event: 'game.rematch-requested',
    holds: (context) => byWhom(context).by !== 'reader',
    wording: (context) => {
      const isHost = isReadByHost(context);
      return {
        tag: 'notice-rematch-tag',
        heading: phrase('notice-rematch-heading', byWhom(context)),
        opening: [phrase('notice-rematch', { isHost })],
        button: phrase('notice-rematch-button', { isHost }),
        ...(isHost && { path: `/play/${context.game.rematchId}` }),
      };
    },
  },
} satisfies Record<string, GameMail>;

/** The job names the seat that the host had, where someone else may sit by the time that the mail leaves. */
function forHost(holds: GameMail['holds']): GameMail['holds'] {
  return (context) => isReadByHost(context) && holds(context);
}

function isUnreached({ game, about }: MailContext): boolean {
  return (
    !isOver(game) &&
    about !== null &&
    about.email !== null &&
    ['failed', 'refused'].includes(about.mail.state)
  );
}

function mayCorrect({ game, about }: MailContext): boolean {
  return about !== null && seatStatusOf(game, about) !== 'left' && (isRefused(about.mail) || !about.accepted);
}

function whom({ game, about }: MailContext): { name: string | Phrase } {
  return { name: nameOf(game, about?.seat) };
}

/** An event that names no seat is the host's doing. */
function byWhom(context: MailContext): { name: string | Phrase; by: 'reader' | 'seat' | 'host' } {
  const { about, seat } = context;
  const isOwn = about ? about === seat : isReadByHost(context);
  return { ...whom(context), by: isOwn ? 'reader' : about ? 'seat' : 'host' };
}

function isReadByHost({ game, seat }: MailContext): boolean {
  return seat === null || seat.kind === 'guest' || (seat.playerId !== null && seat.playerId === game.hostId);
}

function isInGame(context: MailContext): boolean {
  const { game, seat } = context;
  return (
    !isOver(game) && (isReadByHost(context) || (seat !== null && seatStatusOf(game, seat) === 'playing'))
  );
}

/** The seats whose three days are up. */
function unansweredSeats(game: Game): number[] {
  return game.seats
    .filter((seat) => seatStatusOf(game, seat) === 'invited' && seat.answerBy === null)
    .map(({ seat }) => seat);
}
