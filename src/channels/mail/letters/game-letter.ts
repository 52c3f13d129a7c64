import { narrate } from '../../../engine/index.js';
import { castOf, seatStatusOf, type Game, type Seat } from '../../../games/index.js';
import type { Letter, List } from './letter.js';
import type { GameMail, Occasion } from './occasion.js';
import { nameOf } from './phrases.js';

/** A turn of a hundred throws, each with a card, would fill a mail by itself. */
const LONGEST_TURN_TEXT = 600;

interface Links {
  readonly playUrl: string;
  readonly unsubscribeUrl: string;
}

export function gameLetter(mail: GameMail, occasion: Occasion, { playUrl, unsubscribeUrl }: Links): Letter {
  const { game, seat, recentTurns } = occasion;
  const { tag, heading, opening, button } = mail.wording(occasion);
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

function clipped(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_TURN_TEXT ? `${characters.slice(0, LONGEST_TURN_TEXT).join('')}…` : text;
}
