import { countLostTurns, isToldAlone, narration, seatLabel, whyAnyBeaten } from '../../../engine/index.js';
import { narrationContextOf, type GameEventType } from '../../../games/index.js';
import { isolated, type Phrase, type Words } from '../../../words/index.js';
import type { Message } from '../feed/message.dto.js';
import type { PostContext } from './format.js';

/** Discord's limit. Slack's is higher. */
const MOST_CHARACTERS = 2000;
const MOST_TURNS = 12;
/** The most characters in one line, before it is escaped. */
const LINE_LENGTH = 400;

/** Turns a line into the service's plain text. */
type Escape = (line: string) => string;

/** Tells the events of one commit in a short message. */
export function chatText(
  messages: readonly Message[],
  { game, link, words }: PostContext,
  escape: Escape,
): string {
  const context = narrationContextOf(game);
  const nameOf = (seat: number): string | Phrase => seatLabel(context.names, seat);
  const last = (type: GameEventType): Message['data'] | undefined =>
    messages.findLast((message) => message.type === type)?.data;
  const [awaiting, end] = [last('turn.awaiting'), last('game.finished')];
  const winner = end?.state?.winnerSeat ?? null;
  const players = game.seats.filter(({ accepted }) => accepted).map(({ seat }) => nameOf(seat));

  const opening = [
    game.name !== null && isolated(game.name),
    last('game.started') && words.t('chat-started', { names: players }),
  ];
  const played = messages.flatMap(({ data: { turn } }) => (turn && turn.kind !== 'abort' ? turn : []));
  const turns = countLostTurns(played)
    .filter(isToldAlone)
    .map((turn) => words.sayAll(narration(turn, context)));
  const closing = [
    awaiting?.state && words.t('chat-waiting', { names: awaiting.state.awaitedSeats.map(nameOf) }),
    end && winner === null && words.t('chat-ended', { reason: end.endReason ?? 'host' }),
    winner !== null && words.t('chat-won', { name: nameOf(winner) }),
    end && words.sayAll(whyAnyBeaten(game.state.pieces, context.names)),
  ];
  const watch = words.t('chat-watch', { link });

  const linesWith = (shown: number): string[] =>
    [...opening, ...abridged(turns, shown, words), ...closing].flatMap((line) => line || []);
  let shown = Math.min(turns.length, MOST_TURNS);
  while (shown > 1 && joined(linesWith(shown), watch, escape).length > MOST_CHARACTERS) shown--;
  return fitted(linesWith(shown), watch, escape);
}

/** Shortens the longest lines until the message fits. */
export function fitted(lines: readonly string[], watch: string, escape: Escape): string {
  const text = joined(lines, watch, escape);
  const sizes = lines.map((line) => joined([line], '', escape).length);
  const longest = sizes.indexOf(Math.max(...sizes));
  const length = Math.floor(Array.from(lines[longest] ?? '').length * 0.8);
  if (text.length <= MOST_CHARACTERS || length === 0) return text;
  return fitted(lines.with(longest, shortened(lines[longest], length)), watch, escape);
}

function joined(lines: readonly string[], watch: string, escape: Escape): string {
  return [...lines.map((line) => escape(inert(shortened(line, LINE_LENGTH)))), watch].join('\n');
}

/** The first and the last of the turns, with a count of those in between. */
function abridged(turns: readonly string[], shown: number, words: Words): readonly string[] {
  if (turns.length <= shown) return turns;
  const first = Math.ceil(shown / 2);
  return turns.toSpliced(
    first,
    turns.length - shown,
    words.t('chat-more-turns', { count: turns.length - shown }),
  );
}

export function shortened(line: string, length: number): string {
  const characters = [...line];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : line;
}

/** Both services make links, mentions and emoji of bare text. A zero-width space after the mark that begins one stops that. */
function inert(line: string): string {
  return line.replace(/[@#:.。](?=\S)/gu, '$&\u200b');
}
