import { turnsHad } from '../../../engine/index.js';
import { turnText, type Game, type StoredTurn } from '../../../games/index.js';
import type { Message } from '../../../talk/index.js';
import { counted, isolated, listed } from '../../../words/index.js';
import { encodedSize, type List } from './letter.js';
import type { MailContext } from './mail-context.js';
import { nameOf } from './phrases.js';

/* The lists of a mail: the reader's throws, what the others did, and table talk. */

/** Two turns each at the fullest table. */
const MOST_TURNS_TOLD = 32;
/** For each list. A mail holds its words twice, as text and as HTML, and must have room left for the board. */
const MOST_BYTES = 9000;
/** A turn of a hundred throws, each with a card, would fill a mail by itself. */
const MOST_BYTES_IN_TURN = 900;

/** How many of a game's last turns its news is written from. In rounds, they are this round's and the last one's. */
export function turnsInNews({ rules, seats }: Game): number {
  return Math.max(MOST_TURNS_TOLD, (2 * (rules.turnsPerRound ?? 0) + 1) * seats.length);
}

export function ownThrows({ game, seat, replyTurns }: MailContext): List | undefined {
  if (replyTurns.length === 0) return undefined;
  return { title: seat?.kind === 'guest' ? 'Their throws' : 'Your throws', items: told(game, replyTurns) };
}

export function news(context: MailContext): List {
  return context.game.rules.turnsPerRound ? newsOfRound(context) : newsSinceOwnTurn(context);
}

/** The oldest messages that one mail has room for. The others go in the next. */
export function messagesThatFit(messages: readonly Message[]): Message[] {
  let room = MOST_BYTES;
  return messages.filter(({ text }, index) => (room -= encodedSize(text)) >= 0 || index === 0);
}

export function tableTalk({ game, messages, posted, hostName }: MailContext): List {
  // The answer to a reply has already quoted what that posted.
  const items = messages
    .filter(({ id }) => id !== posted?.id)
    .map(({ seat, text }) => {
      const author = seat === null ? isolated(hostName ?? 'The host') : nameOf(game, seat);
      return `${author}: “${isolated(text)}”`;
    });
  return { title: 'Table talk', items };
}

/** A turn that the deadline or autopilot played for the reader is news to them too. */
function isOwn(turn: StoredTurn, { seat, replyTurns }: MailContext): boolean {
  if (replyTurns.some(({ number }) => number === turn.number)) return true;
  return turn.seat === seat?.seat && turn.playedBy === 'player';
}

function newsSinceOwnTurn(context: MailContext): List {
  const { game, seat, recentTurns } = context;
  const own = recentTurns.findLastIndex((turn) => isOwn(turn, context));
  const turns = recentTurns.slice(own + 1).slice(-MOST_TURNS_TOLD);
  const items = told(game, turns);
  if (own >= 0)
    return { title: seat?.kind === 'guest' ? 'Since their last turn' : 'Since you last played', items };
  return { title: turns.at(0)?.number === 1 ? 'The game so far' : `The last ${turns.length} turns`, items };
}

/** Others may have played before the reader in the reader's last round, so the news begins where that round does. */
function newsOfRound(context: MailContext): List {
  const { game, seat, recentTurns } = context;
  const perRound = game.rules.turnsPerRound ?? 1;
  const had = game.state.pieces.map(turnsHad);
  const ownRound = Math.ceil((seat ? had[seat.seat] : Math.max(...had)) / perRound);

  // Counting each seat's turns backwards gives the round of each.
  const lastBefore = recentTurns.findLastIndex(
    ({ seat: player, kind }) =>
      player !== null &&
      (kind === 'roll' || kind === 'skip') &&
      Math.ceil(had[player]-- / perRound) < ownRound,
  );
  const turns = recentTurns.slice(lastBefore + 1).filter((turn) => !isOwn(turn, context));
  const onlyOthers = seat !== null && turns.every((turn) => turn.seat !== seat.seat);
  return {
    title: onlyOthers ? 'What the others did' : 'What happened',
    items: turns.length > MOST_TURNS_TOLD ? summedUp(game, turns) : told(game, turns),
  };
}

/** One line for each seat that threw, and then the turns that took a seat out. */
function summedUp(game: Game, turns: readonly StoredTurn[]): string[] {
  const lines = game.seats.flatMap(({ seat }) => {
    const own = turns.filter((turn) => turn.seat === seat && (turn.kind === 'roll' || turn.kind === 'skip'));
    if (own.length === 0) return [];
    const effects = own.flatMap(({ moves }) => moves).flatMap((move) => move.effects);
    const met = (['ladder', 'snake'] as const).flatMap((jump) => {
      const count = effects.filter(({ type }) => type === jump).length;
      return count > 0 ? [counted(count, jump)] : [];
    });
    const way = `from ${own[0].fromCell || 'the start'} to ${own.at(-1)?.toCell || 'the start'}`;
    return `${nameOf(game, seat)} went ${way} in ${counted(own.length, 'turn')}${met.length > 0 ? `, and met ${listed(met)}` : ''}.`;
  });
  return [
    ...lines,
    ...told(
      game,
      turns.filter(({ kind }) => kind !== 'roll' && kind !== 'skip'),
    ),
  ];
}

function told(game: Game, turns: readonly StoredTurn[]): string[] {
  const seats = game.seats.map((seat) => ({ ...seat, name: seat.name && isolated(seat.name) }));
  const named = { ...game, seats };
  const texts = turns.map((turn) => clipped(turnText(named, turn), MOST_BYTES_IN_TURN));
  return encodedSize(texts.join('')) > MOST_BYTES
    ? texts.map((text) => clipped(text, MOST_BYTES / texts.length))
    : texts;
}

function clipped(text: string, mostBytes: number): string {
  if (encodedSize(text) <= mostBytes) return text;
  let room = mostBytes;
  return `${[...text.slice(0, mostBytes)].filter((character) => (room -= encodedSize(character)) >= 0).join('')}…`;
}
