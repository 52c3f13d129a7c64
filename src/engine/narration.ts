import { counted, listed } from '../words/index.js';
import type { Card, Label } from './board.js';
import type { Effect, EffectOf } from './effects.js';
import type { Piece } from './state.js';
import type { Move, PlayedBy, Turn } from './turn.js';

/** What narration needs besides a turn. Turns store no names or texts, so that those can be erased. */
export interface Cast {
  /** By seat; null for a seat that is open or was erased. */
  readonly names: readonly (string | null)[];
  readonly deck: readonly Card[];
  readonly labels?: readonly Label[];
  /** From the state after the turn, or any later one. In rounds, they tell which places the turn settled. */
  readonly pieces?: readonly Piece[] | undefined;
}

/** What to call a seat in a sentence or a picture. */
export function seatName(names: Cast['names'], seat: number): string {
  return names[seat] ?? `Player ${seat + 1}`;
}

/** Tells a turn in plain text: "Ada rolled 3 and slid down the snake from 17 to 7." */
export function narrate(turn: Turn & { readonly onBehalf?: boolean | undefined }, cast: Cast): string {
  const preface = turn.onBehalf
    ? [`The host threw the dice for ${seatName(cast.names, turn.seat ?? 0)}.`]
    : [];
  return [
    ...preface,
    whatWasDone(turn, cast),
    ...whoCanCatchUp(turn, cast),
    ...placesSettled(turn, cast),
  ].join(' ');
}

function whatWasDone(turn: Turn, cast: Cast): string {
  if (turn.seat === null) return 'The host ended the game.';
  const name = seatName(cast.names, turn.seat);
  const missed = turn.playedBy === 'deadline';

  if (turn.kind === 'resign') return `${name} resigned.`;
  if (turn.kind === 'skip')
    return missed ? `${name} missed the deadline and lost a turn.` : `${name} had to skip a turn.`;
  if (turn.kind === 'forfeit')
    return missed
      ? `${name} missed the deadline and is out of the game.`
      : `The game started without ${name}.`;

  const subject = name + (ASIDES[turn.playedBy] ?? '');
  return turn.moves
    .flatMap((move, index) => [
      `${index === 0 ? subject : `Then ${name}`} ${listed(clauses(move, cast))}.`,
      ...labelsMet(move, cast),
    ])
    .join(' ');
}

/** Reads out the label of the cell that a piece landed on, and of each cell that the board then sent it to. */
function labelsMet({ landedCell, effects }: Move, { labels = [] }: Cast): string[] {
  if (landedCell === null || labels.length === 0) return [];
  const sentTo = effects.flatMap((effect) =>
    'to' in effect && effect.type !== 'capture' ? [effect.to] : [],
  );
  return [...new Set([landedCell, ...sentTo])].flatMap((cell) => {
    const label = labels.find((other) => other.cell === cell);
    return label ? [`Cell ${cell} says “${label.text}”.`] : [];
  });
}

function whoCanCatchUp({ seat, moves }: Turn, { names }: Cast): string[] {
  const last = moves.at(-1)?.effects.at(-1);
  if (seat === null || last?.type !== 'goal' || last.catchers.length === 0) return [];
  const catchers = listed(last.catchers.map((catcher) => seatName(names, catcher)));
  return [`${catchers} can still catch ${seatName(names, seat)}.`];
}

function placesSettled({ number }: Turn, { names, pieces = [] }: Cast): string[] {
  return pieces
    .flatMap(({ place, placedAt }, seat) => (place !== null && placedAt === number ? [{ seat, place }] : []))
    .sort((a, b) => a.place - b.place)
    .map(({ seat, place }) => `${seatName(names, seat)} ${placed(place)}.`);
}

function placed(place: number): string {
  return place === 1 ? 'won' : `finished in place ${place}`;
}

const ASIDES: Partial<Record<PlayedBy, string>> = {
  autopilot: ', on autopilot,',
  deadline: ', out of time,',
};

function clauses(move: Move, cast: Cast): string[] {
  const rolled = `rolled ${move.roll}${move.dice.length > 1 ? ` (${listed(move.dice.map(String))})` : ''}`;
  const first = move.effects.at(0);
  const walked = move.landedCell !== null && !(first && SAYS_WHERE.has(first.type));
  return [
    rolled,
    ...(walked ? [`moved to ${move.landedCell}`] : []),
    ...move.effects.map((effect) => phrase(effect, move, cast)),
  ];
}

/** Effects whose own phrase tells where the piece landed. */
const SAYS_WHERE = new Set<Effect['type']>(['snake', 'ladder', 'bounce', 'enter', 'special', 'card']);

type Phrase<Type extends Effect['type']> = (effect: EffectOf<Type>, move: Move, cast: Cast) => string;

const PHRASES: { [Type in Effect['type']]: Phrase<Type> } = {
  snake: ({ from, to }) => `slid down the snake from ${from} to ${to}`,
  ladder: ({ from, to }) => `climbed the ladder from ${from} to ${to}`,
  overshoot: ({ needed }, { fromCell }) => `stayed on ${fromCell}, needing exactly ${needed}`,
  bounce: ({ from, to }) => `bounced back from ${from} to ${to}`,
  enter: ({ to }) => `entered the board on ${to}`,
  'no-entry': () => 'could not enter the board',
  special: ({ from, to }) =>
    from === to ? `landed on the special cell ${from}` : `was sent ${way(from, to)} from ${from} to ${to}`,
  card: ({ card, from, to }, _move, { deck }) =>
    `drew the card “${deck[card]?.text}” on ${from}${from === to ? '' : `, going ${way(from, to)} to ${to}`}`,
  hold: ({ turns }) => `has to skip ${turns === 1 ? 'a turn' : `${turns} turns`}`,
  capture: ({ seat }, _move, { names }) => `sent ${seatName(names, seat)} back to the start`,
  bonus: () => 'earned another throw',
  'bonus-limit': ({ ending }, { toCell }) =>
    ({
      'end-turn': 'had no throws left',
      'forfeit-turn': `lost the whole turn for one bonus too many, going back to ${toCell || 'the start'}`,
      restart: 'went back to the start for one bonus too many',
    })[ending],
  finish: ({ place }) => placed(place),
  goal: ({ turns }) => `reached the goal in ${counted(turns, 'turn')}`,
};

function phrase<Type extends Effect['type']>(
  effect: EffectOf<Type> & { type: Type },
  move: Move,
  cast: Cast,
): string {
  return PHRASES[effect.type](effect, move, cast);
}

function way(from: number, to: number): string {
  return to < from ? 'back' : 'forward';
}
