import { english, phrase, type Phrase, type Words } from '../words/index.js';
import type { Card, Label } from './board.js';
import type { Effect } from './effects.js';
import type { Piece } from './state.js';
import type { Move, Turn } from './turn.js';

/** What narration needs besides a turn. Turns store no names or texts, so that those can be erased. */
export interface NarrationContext {
  /** By seat; null for a seat that is open or was erased. */
  readonly names: readonly (string | null)[];
  readonly deck: readonly Card[];
  readonly labels?: readonly Label[];
  /** From the state after the turn, or any later one. In rounds, they tell which places the turn settled. */
  readonly pieces?: readonly Pick<Piece, 'place' | 'placedAt'>[] | undefined;
  /** The game is one of many, as in a race, so to reach its goal is not to win. */
  readonly unplaced?: boolean;
  /** By seat: whether it is out for missing too many deadlines in a row. */
  readonly missedTooMany?: readonly boolean[];
}

type Names = NarrationContext['names'];

/** What is known of a turn outside its hash. */
export interface TurnNotes {
  /** The host played it for a guest who was elsewhere. */
  readonly onBehalf?: boolean | undefined;
  /** For an arrival: see `chasersOf`. */
  readonly chasers?: readonly number[] | undefined;
}

/** `lost` is from `countLostTurns`. */
export type NarratedTurn = Turn & TurnNotes & { readonly lost?: number };

/** A missed round is stored as a skip for each turn. This counts them, so that the last can be told for all. */
export function countLostTurns<Told extends NarratedTurn>(turns: readonly Told[]): Told[] {
  let lost = 0;
  return turns.map((turn, index) => {
    const isMiss = turn.kind === 'skip' && turn.playedBy === 'deadline';
    lost = isMiss ? (turns[index - 1]?.seat === turn.seat ? lost : 0) + 1 : 0;
    return isMiss ? { ...turn, lost } : turn;
  });
}

/** For `filter`, after `countLostTurns`: false for a turn that the next one tells too. */
export function isToldAlone(_: NarratedTurn, index: number, turns: readonly NarratedTurn[]): boolean {
  return (turns.at(index + 1)?.lost ?? 0) < 2;
}

/** What to call a seat, as a message's argument. */
export function seatLabel(names: Names, seat: number): string | Phrase {
  return names[seat] ?? phrase('seat-number', { number: seat + 1 });
}

/** What to call a seat, where the name stands alone. */
export function seatName(names: Names, seat: number, words: Words = english): string {
  return names[seat] ?? words.t('seat-number', { number: seat + 1 });
}

/** Tells a turn in plain English: "Ada rolled 3 and slid down the snake from 17 to 7." */
export function narrate(turn: NarratedTurn, context: NarrationContext): string {
  return english.sayAll(narration(turn, context));
}

/** The sentences that tell a turn, for any reader's `Words` to say. */
export function narration(turn: NarratedTurn, context: NarrationContext): Phrase[] {
  if (turn.seat === null) return [phrase('turn-aborted'), ...placesSettled(turn, context)];
  const name = seatLabel(context.names, turn.seat);
  const catchers = (turn.chasers ?? []).map((seat) => seatLabel(context.names, seat));
  return [
    ...(turn.onBehalf && turn.kind === 'roll' ? [phrase('turn-on-behalf', { name })] : []),
    ...whatWasDone(turn, name, context),
    ...(catchers.length > 0 ? [phrase('turn-can-catch', { catchers, name })] : []),
    ...placesSettled(turn, context),
  ];
}

function whatWasDone(
  { seat, kind, playedBy, moves, onBehalf, lost = 1 }: NarratedTurn,
  name: string | Phrase,
  context: NarrationContext,
): Phrase[] {
  const missed = playedBy === 'deadline';
  if (kind === 'resign') return [phrase(onBehalf ? 'turn-taken-out' : 'turn-resigned', { name })];
  if (kind === 'skip') return [phrase('turn-skipped', { name, missed, lost })];
  if (kind === 'forfeit' && context.missedTooMany?.[seat ?? 0])
    return [phrase('turn-missed-too-many', { name })];
  if (kind === 'forfeit') return [phrase('turn-forfeited', { name, missed })];
  return moves.flatMap((move, index) => [
    phrase(index === 0 ? 'turn-throw' : 'turn-next-throw', {
      name,
      by: playedBy,
      steps: steps(move, context),
    }),
    ...labelsMet(move, context),
  ]);
}

/** Reads out the label of the cell that a piece landed on, and of each cell that the board then sent it to. */
function labelsMet({ landedCell, effects }: Move, { labels = [] }: NarrationContext): Phrase[] {
  if (landedCell === null || labels.length === 0) return [];
  const sentTo = effects.flatMap((effect) =>
    'to' in effect && effect.type !== 'capture' ? [effect.to] : [],
  );
  return [...new Set([landedCell, ...sentTo])].flatMap((cell) => {
    const label = labels.find((other) => other.cell === cell);
    return label ? [phrase('turn-label', { cell, text: label.text })] : [];
  });
}

function placesSettled(
  { number, lost = 1 }: NarratedTurn,
  { names, pieces = [], unplaced }: NarrationContext,
): Phrase[] {
  if (unplaced) return [];
  return pieces
    .flatMap(({ place, placedAt = 0 }, seat) =>
      place !== null && placedAt > number - lost && placedAt <= number ? [{ seat, place }] : [],
    )
    .sort((a, b) => a.place - b.place)
    .map(({ seat, place }) => phrase('turn-placed', { name: seatLabel(names, seat), place }));
}

/** Effects whose own words tell where the piece landed. */
const SAYS_WHERE = new Set<Effect['type']>(['snake', 'ladder', 'bounce', 'enter', 'special', 'card']);

function steps(move: Move, context: NarrationContext): Phrase[] {
  const { roll, dice: faces, landedCell: cell, effects } = move;
  const first = effects.at(0);
  const walked = cell !== null && !(first && SAYS_WHERE.has(first.type));
  return [
    faces.length > 1 ? phrase('step-rolled-dice', { roll, faces }) : phrase('step-rolled', { roll }),
    ...(walked ? [phrase('step-moved', { cell })] : []),
    ...effects.map((effect) => stepOf(effect, move, context)),
  ];
}

function stepOf(effect: Effect, move: Move, { names, deck, unplaced }: NarrationContext): Phrase {
  switch (effect.type) {
    case 'snake':
    case 'ladder':
    case 'bounce':
      return phrase(`step-${effect.type}`, { from: effect.from, to: effect.to });
    case 'no-entry':
    case 'bonus':
      return phrase(`step-${effect.type}`);
    case 'hold':
    case 'goal':
      return phrase(`step-${effect.type}`, { turns: effect.turns });
    case 'overshoot':
      return phrase('step-overshoot', { cell: move.fromCell, needed: effect.needed });
    case 'enter':
      return phrase('step-enter', { to: effect.to });
    case 'special':
      return phrase('step-special', pushed(effect));
    case 'card':
      return phrase('step-card', { text: deck[effect.card]?.text ?? '', ...pushed(effect) });
    case 'capture':
      return phrase('step-capture', { captured: seatLabel(names, effect.seat) });
    case 'bonus-limit':
      return phrase('step-bonus-limit', { ending: effect.ending, cell: move.toCell });
    case 'finish':
      return unplaced ? phrase('step-at-goal') : phrase('step-finish', { place: effect.place });
  }
}

function pushed({ from, to }: { from: number; to: number }): {
  from: number;
  to: number;
  way: 'none' | 'back' | 'forward';
} {
  return { from, to, way: from === to ? 'none' : to < from ? 'back' : 'forward' };
}
