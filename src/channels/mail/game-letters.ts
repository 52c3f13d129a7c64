import { diceCaveats, narrate, seatName, type OnMiss } from '../../engine/index.js';
import { castOf, dueAtOf, seatStatusOf, type Game, type Seat } from '../../games/index.js';
import { SECOND } from '../../platform/index.js';
import type { SealedTurn } from '../../record/index.js';
import { duration } from '../../words/index.js';
import type { Letter, List } from './letter.js';
import type { GameMailKind } from './mail-jobs.js';

export interface Occasion {
  readonly kind: GameMailKind;
  readonly game: Game;
  /** Null for a host with no seat. A guest's mail is read by the host. */
  readonly seat: Seat | null;
  readonly hostName: string | null;
  /** The game's last turns, oldest first. */
  readonly recentTurns: readonly SealedTurn[];
  readonly now: Date;
  readonly playUrl: string;
  readonly unsubscribeUrl: string;
}

interface Wording {
  readonly tag: string;
  readonly heading: string;
  readonly opening: readonly (string | false | null)[];
  readonly button: string;
}

/** A turn of a hundred throws, each with a card, would fill a mail by itself. */
const LONGEST_TURN_TEXT = 600;

const CAVEATS = {
  loaded: 'The dice are loaded: some faces come up more often than others.',
  scripted: 'The dice are scripted: the host has fixed every throw in advance.',
  manual: 'The dice are manual: players throw real dice and report what they show.',
};

const ON_MISS: Record<OnMiss, string> = {
  roll: 'the dice are rolled for you',
  skip: 'you lose the turn',
  forfeit: 'you are out of the game',
};

const WORDINGS: Record<GameMailKind, (occasion: Occasion) => Wording> = {
  invitation: ({ game, seat, hostName }) => ({
    tag: 'Invitation',
    heading: `${hostName ?? 'Someone'} invites you to Snakes and Ladders`,
    opening: [
      `Hello ${seat?.name}. There is a seat for you in ${titleOf(game)}. You get a mail when it is your turn, and you need no account or password.`,
      game.deadline &&
        `You have ${duration(game.deadline.seconds)} for each turn. After that, ${ON_MISS[game.deadline.onMiss]}.`,
      ...diceCaveats(game.dice).map((caveat) => CAVEATS[caveat]),
      'If you would rather not play, do nothing: you will hear no more of this game.',
    ],
    button: 'Open the invitation',
  }),
  link: ({ game }) => ({
    tag: 'New link',
    heading: 'Here is your new link',
    opening: [
      `The host has replaced your link to ${titleOf(game)}. The links in earlier mail no longer work.`,
    ],
    button: 'Open the game',
  }),
  turn: (occasion) => ({
    tag: 'Your turn',
    heading: `It is ${whoseTurn(occasion)}`,
    ...callToPlay(occasion),
  }),
  reminder: (occasion) => ({
    tag: 'Reminder',
    heading: `It is still ${whoseTurn(occasion)}`,
    ...callToPlay(occasion),
  }),
  result: ({ game, seat }) => ({
    tag: 'Result',
    heading:
      game.winnerSeat === null
        ? 'The game ended with no winner'
        : `${game.winnerSeat === seat?.seat ? 'You' : nameOf(game, game.winnerSeat)} won!`,
    opening: [
      `That is the end of ${titleOf(game)}. On its page you can check the dice, or ask for a rematch.`,
    ],
    button: 'See the result',
  }),
};

export function gameLetter(occasion: Occasion): Letter {
  const { game, seat, recentTurns, playUrl, unsubscribeUrl } = occasion;
  const { tag, heading, opening, button } = WORDINGS[occasion.kind](occasion);
  const standings = game.seats.map((each) => standingOf(game, each, each === seat));
  return {
    // A tag in brackets is no part of the base subject (RFC 5256), so a game's mail shares one.
    subject: `[${tag}] Snakes and Ladders, game ${game.id.slice(-6).toUpperCase()}`,
    heading,
    opening: opening.filter((line) => typeof line === 'string'),
    buttons: [{ label: button, url: playUrl }],
    lists: [...news(occasion), { title: 'Players', items: standings }],
    pictureText: `The board. ${standings.join('. ')}.`,
    smallPrint: [
      ...(seat ? ['Whoever has the link in this mail can play this seat, so do not pass it on.'] : []),
      recentTurns.length > 0
        ? `Your receipt, which shows if the game is ever rewritten: ${game.state.nextTurn - 1}:${game.lastHash}`
        : `Your receipt, which shows if the dice’s secret seed is ever swapped: ${game.commitment}`,
    ],
    unsubscribeUrl,
  };
}

function whoseTurn({ game, seat }: Occasion): string {
  return seat?.kind === 'guest' ? `${nameOf(game, seat.seat)}’s turn` : `your turn, ${seat?.name}`;
}

function callToPlay({ game, seat, now }: Occasion): Pick<Wording, 'opening' | 'button'> {
  const dueAt = dueAtOf(game);
  const forGuest = seat?.kind === 'guest';
  return {
    opening: [
      forGuest
        ? `You host ${titleOf(game)}. Play this turn for your guest, or let them know.`
        : `The dice are ready for you in ${titleOf(game)}.`,
      dueAt &&
        game.deadline &&
        `Play within ${duration((dueAt.getTime() - now.getTime()) / SECOND)}, by ${dueAt.toUTCString().replace(/:\d\d GMT/, ' UTC')}.` +
          (forGuest ? '' : ` After that, ${ON_MISS[game.deadline.onMiss]}.`),
    ],
    button: 'Play this turn',
  };
}

/** A turn that the deadline or autopilot played for the reader is news to them too. */
function news({ game, seat, recentTurns }: Occasion): List[] {
  const own = recentTurns.findLastIndex((turn) => turn.seat === seat?.seat && turn.playedBy === 'player');
  const turns = recentTurns.slice(own + 1);
  if (turns.length === 0) return [];

  const items = turns.map((turn) => clipped(narrate(turn, castOf(game))));
  if (own >= 0)
    return [{ title: seat?.kind === 'guest' ? 'Since their last turn' : 'Since you last played', items }];
  return [{ title: turns[0].number === 1 ? 'The game so far' : `The last ${turns.length} turns`, items }];
}

function standingOf(game: Game, seat: Seat, isReaders: boolean): string {
  const { cell, place } = game.state.pieces[seat.seat];
  const status = seatStatusOf(game, seat);
  if (status === 'open') return 'An open seat';

  const name = nameOf(game, seat.seat) + (isReaders && seat.kind !== 'guest' ? ' (you)' : '');
  if (place !== null) return `${name}: ${place === 1 ? 'the winner' : `place ${place}`}`;
  if (status === 'invited') return `${name}: invited`;
  if (status === 'left') return `${name}: left the game`;
  return `${name}: ${cell === 0 ? 'at the start' : `on ${cell}`}`;
}

function nameOf(game: Game, seat: number): string {
  return seatName(castOf(game).names, seat);
}

function titleOf({ name }: Game): string {
  return name === null ? 'this game' : `“${name}”`;
}

function clipped(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_TURN_TEXT ? `${characters.slice(0, LONGEST_TURN_TEXT).join('')}…` : text;
}
