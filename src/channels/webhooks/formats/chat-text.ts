import { seatName, type EndReason } from '../../../engine/index.js';
import { castOf, type Game, type GameEventType } from '../../../games/index.js';
import { counted, isolated, listed } from '../../../words/index.js';
import type { Message } from '../feed/message.dto.js';

export const CHAT_EVENTS: readonly GameEventType[] = [
  'game.started',
  'turn.played',
  'turn.awaiting',
  'game.finished',
];
export const CHAT_PING =
  'This is a test from Ladderpost. Your games of Snakes and Ladders will be told here.';

/** Discord's limit. Slack's is higher. */
const MOST_CHARACTERS = 2000;
const MOST_TURNS = 12;
/** Of one line, before it is escaped. */
const LINE_LENGTH = 400;

const NO_WINNER: Partial<Record<EndReason, string>> = {
  host: 'The host ended the game.',
  abandoned: 'The game ended because everyone left.',
  'turn-limit': 'The game was stopped at the limit of turns.',
};

/** Tells the events of one commit in a short message. `escape` turns a line into the service's plain text. */
export function chatText(
  messages: readonly Message[],
  game: Game,
  publicUrl: string,
  escape: (line: string) => string,
): string {
  const names = (seats: readonly number[]): string =>
    listed(seats.map((seat) => isolated(seatName(castOf(game).names, seat))));
  const last = (type: GameEventType): Message['data'] | undefined =>
    messages.findLast((message) => message.type === type)?.data;
  const [awaiting, end] = [last('turn.awaiting'), last('game.finished')];
  const winner = end?.state.winnerSeat ?? null;

  const opening = [
    game.name !== null && isolated(game.name),
    last('game.started') &&
      `A game of Snakes and Ladders begins: ${names(game.seats.filter(({ accepted }) => accepted).map(({ seat }) => seat))}.`,
  ];
  const turns = messages.flatMap(({ data: { turn } }) => (turn && turn.kind !== 'abort' ? turn.text : []));
  const closing = [
    awaiting && `Waiting for ${names(awaiting.state.awaitedSeats)}.`,
    end &&
      (winner === null
        ? (NO_WINNER[end.endReason ?? 'host'] ?? 'The game is over.')
        : `The game is over: ${names([winner])} won.`),
  ];
  const link = `Watch: ${publicUrl}/play/${game.id}`;

  for (let shown = Math.min(turns.length, MOST_TURNS), length = LINE_LENGTH; ;) {
    const lines = [...opening, ...abridged(turns, shown), ...closing].flatMap((line) => line || []);
    const text = [...lines.map((line) => escape(inert(shortened(line, length)))), link].join('\n');
    if (text.length <= MOST_CHARACTERS || length === 1) return text;
    if (shown > 1) shown--;
    else length = Math.ceil(length / 2);
  }
}

/** The first and the last of the turns, with a count of those in between. */
function abridged(turns: readonly string[], shown: number): readonly string[] {
  if (turns.length <= shown) return turns;
  const first = Math.ceil(shown / 2);
  return turns.toSpliced(first, turns.length - shown, `… ${counted(turns.length - shown, 'more turn')} …`);
}

function shortened(line: string, length: number): string {
  const characters = [...line];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : line;
}

/** Both services make links, mentions and emoji of bare text. A zero-width space after the mark that begins one stops that. */
function inert(line: string): string {
  return line.replace(/[@#:.。](?=\S)/gu, '$&\u200b');
}
