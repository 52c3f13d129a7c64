import { diceCaveats, type EndReason } from '../../../engine/index.js';
import { hasPlayedSince, seatStatusOf, type Game } from '../../../games/index.js';
import { counted, isolated } from '../../../words/index.js';
import type { GameMail, MailContext, Wording } from './mail-context.js';
import { deadlineRule, isAwaited, nameOf, nextStep, titleOf, whoseTurn } from './phrases.js';

const CAVEATS = {
  loaded: 'The dice are loaded: some faces come up more often than others.',
  scripted: 'The dice are scripted: the host has fixed every throw in advance.',
  manual: 'The dice are manual: players throw real dice and report what they show.',
};

const ENDINGS: Record<EndReason, (title: string) => string> = {
  finish: (title) => `That is the end of ${title}.`,
  'last-seat': (title) => `That is the end of ${title}, since only one player was still playing.`,
  host: (title) => `The host ended ${title} before it was played out.`,
  abandoned: (title) => `Everyone has left ${title}, so it was stopped.`,
  'turn-limit': (title) =>
    `The server stopped ${title}, which had reached the most turns that a game may have.`,
};

/** The mail that takes a seat through a game. */
export const PLAY_MAILS = {
  invitation: {
    event: 'game.invited',
    countsAsInvitation: true,
    board: true,
    holds: (context) => isLinkNews(context) && isInvited(context),
    wording: ({ game, seat, hostName }) => ({
      tag: 'Invitation',
      heading: `${isolated(hostName ?? 'Someone')} invites you to Snakes and Ladders`,
      opening: [
        `Hello ${nameOf(game, seat?.seat ?? 0)}. There is a seat for you in ${titleOf(game)}. You get a mail when it is your turn, and you need no account or password.`,
        paceOf(game),
        game.deadline && deadlineRule(game, game.deadline),
        ...diceCaveats(game.dice).map((caveat) => CAVEATS[caveat]),
        'If you would rather not play, do nothing: you will hear no more of this game.',
      ],
      button: 'Open the invitation',
    }),
  },
  link: {
    event: 'seat.link-renewed',
    board: true,
    holds: (context) => isLinkNews(context) && context.seat?.accepted === true,
    wording: (context) =>
      linkWording(
        context,
        'Here is your new link',
        `The host has replaced your link to ${titleOf(context.game)}. The links in earlier mail no longer work.`,
      ),
  },
  // `SubscribedSeats` queues this one, when an unsubscription is undone.
  'mail-on': {
    board: true,
    holds: (context) => isLinkNews(context) && context.seat?.accepted === true,
    wording: (context) =>
      linkWording(
        context,
        'Your mail is on again',
        `Here is your link to ${titleOf(context.game)}. Use this one, in case the host replaced it while your mail was off.`,
      ),
  },
  'new-address': {
    event: 'seat.address-offered',
    sentTo: 'new-address',
    holds: ({ game }) => game.state.endReason === null,
    wording: ({ game, seat }) => ({
      tag: 'New link',
      heading: `Is this your address, ${nameOf(game, seat?.seat ?? 0)}?`,
      opening: [
        `Mail about your seat in ${titleOf(game)} could not be delivered, so the host has given this address instead.`,
        'Once you open the game with this link, its mail comes here and your old link stops working. If this is not for you, do nothing.',
      ],
      button: 'Open the game',
    }),
  },
  turn: { event: 'turn.awaiting', pace: 'spaced', board: true, holds: isUnplayed, wording: turnWording },
  reminder: {
    event: 'turn.reminder',
    pace: 'spaced',
    board: true,
    holds: isUnplayed,
    wording: (context) => ({
      tag: 'Reminder',
      heading: `It is still ${whoseTurn(context)}`,
      ...nextStep(context),
    }),
  },
  result: {
    event: 'game.finished',
    board: true,
    holds: ({ seat }) => seat?.accepted ?? true,
    wording: resultWording,
  },
} satisfies Record<string, GameMail>;

export function turnWording(context: MailContext): Wording {
  return { tag: 'Your turn', heading: `It is ${whoseTurn(context)}`, ...nextStep(context) };
}

export function resultWording({ game, seat }: MailContext): Wording {
  const { winnerSeat, state, hostId } = game;
  const youWon = winnerSeat === seat?.seat && seat.kind !== 'guest';
  return {
    tag: 'Result',
    heading:
      winnerSeat === null
        ? 'The game ended with no winner'
        : `${youWon ? 'You' : nameOf(game, winnerSeat)} won!`,
    opening: [
      hostId === null && game.startedAt === null
        ? `The host has deleted their account, and ${titleOf(game)} will not be played.`
        : ENDINGS[state.endReason ?? 'finish'](titleOf(game)),
      `On its page you can check the dice${hostId === null ? '' : ', or ask for a rematch'}.`,
    ],
    button: 'See the result',
  };
}

export function isInvited({ game, seat }: Pick<MailContext, 'game' | 'seat'>): boolean {
  return seat !== null && game.status === 'waiting' && seatStatusOf(game, seat) === 'invited';
}

function linkWording(context: MailContext, heading: string, why: string): Wording {
  const { opening, button } = nextStep(context);
  return { tag: 'New link', heading, opening: [why, ...opening], button };
}

function paceOf({ rules: { turnsPerRound } }: Game): string | null {
  if (!turnsPerRound) return null;
  return `It is played in rounds: everyone has ${counted(turnsPerRound, 'turn')} in each, and plays when it suits them.`;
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
