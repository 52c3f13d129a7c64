import { narration } from '../../../engine/index.js';
import { narrationContextOf, type Game, type StoredTurn } from '../../../games/index.js';
import type { Message } from '../../../talk/index.js';
import { encodedSize, type List } from './letter.js';
import { nameOf, type MailContext } from './mail-context.js';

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

export function ownThrows(context: MailContext): List | undefined {
  const { seat, replyTurns, words } = context;
  if (replyTurns.length === 0) return undefined;
  return {
    title: words.t('mail-own-throws', { isGuest: seat?.kind === 'guest' }),
    items: told(context, replyTurns),
  };
}

/** Empty in rounds, where each player's line has their throws. */
export function turnsSinceOwn(context: MailContext): List {
  const { game, seat, recentTurns, replyTurns, words } = context;
  // A turn that the deadline or autopilot played for the reader is news to them too.
  const own = recentTurns.findLastIndex(
    (turn) =>
      (turn.seat === seat?.seat && turn.playedBy === 'player') ||
      replyTurns.some(({ number }) => number === turn.number),
  );
  const turns = game.rules.turnsPerRound ? [] : recentTurns.slice(own + 1).slice(-MOST_TURNS_TOLD);
  const title =
    own >= 0
      ? words.t('mail-since-own-turn', { isGuest: seat?.kind === 'guest' })
      : words.t(turns.at(0)?.number === 1 ? 'mail-game-so-far' : 'mail-latest-turns');
  return { title, items: told(context, turns) };
}

/** The oldest messages that one mail has room for. The others go in the next. */
export function messagesThatFit(messages: readonly Message[]): Message[] {
  let room = MOST_BYTES;
  return messages.filter(({ text }, index) => (room -= encodedSize(text)) >= 0 || index === 0);
}

export function tableTalk({ game, messages, posted, hostName, words: { t } }: MailContext): List {
  // The answer to a reply has already quoted what that posted.
  const items = messages
    .filter(({ id }) => id !== posted?.id)
    .map(({ seat, text }) => {
      const name = seat === null ? hostName : nameOf(game, seat);
      return name === null ? t('mail-talk-by-host', { text }) : t('mail-talk-line', { name, text });
    });
  return { title: t('mail-talk'), items };
}

function told({ game, race, words }: MailContext, turns: readonly StoredTurn[]): string[] {
  // A race's mail tells the task by itself, as the host may have corrected it.
  const context = { ...narrationContextOf(game), ...(race && { labels: [] }) };
  const texts = turns.map((turn) => clipped(words.sayAll(narration(turn, context)), MOST_BYTES_IN_TURN));
  return encodedSize(texts.join('')) > MOST_BYTES
    ? texts.map((text) => clipped(text, MOST_BYTES / texts.length))
    : texts;
}

function clipped(text: string, mostBytes: number): string {
  if (encodedSize(text) <= mostBytes) return text;
  let room = mostBytes;
  return `${[...text.slice(0, mostBytes)].filter((character) => (room -= encodedSize(character)) >= 0).join('')}…`;
}
