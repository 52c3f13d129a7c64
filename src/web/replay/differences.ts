import canonicalize from 'canonicalize';
import { winChances } from '../../analysis/index.js';
import {
  completeRules,
  narrate,
  seatsToPlay,
  specialOf,
  statusOf,
  winnerOf,
  type GameState,
  type Turn as PlayedTurn,
} from '../../engine/index.js';
import { toRecordSetup, type GameRecord } from '../../record/index.js';
import { counted } from '../../words/index.js';
import type { Game, Turn } from '../api/types.js';
import { withNamesIsolated } from '../ui/names.js';
import { nameAt } from '../ui/words.js';
import type { History } from './history.js';
import type { OddsPoint } from './odds-chart.js';

/*
 * A record can hold and still be the record of another game than the one that the server shows. These compare
 * the two, and give a sentence for each difference.
 */

/** All that the replay has on the screen. */
export interface Shown extends History {
  readonly odds: readonly OddsPoint[];
}

/** A record that holds, with what playing it again gave. */
export interface Replayed {
  readonly record: GameRecord;
  readonly turns: readonly PlayedTurn[];
  /** The start, and the state after each turn. */
  readonly states: readonly GameState[];
}

/** Far more than rounding can explain, and far less than the chart can show. */
const SAME_CHANCE = 1e-6;

export function differencesOf(shown: Shown, replayed: Replayed): string[] {
  const inSetup = [...setupDifferences(shown, replayed.record)];
  // Nothing else can be compared between two different games.
  if (inSetup.length > 0) return inSetup;

  const { game } = shown;
  // A game in play may have gone on since the page was loaded.
  const last = game.endReason ? replayed.turns.length : Math.min(game.nextTurn - 1, replayed.turns.length);
  const state = replayed.states[last];
  return [
    ...resultDifferences(game, state),
    ...lengthDifferences(shown, last),
    ...shown.turns
      .slice(0, last)
      .flatMap((turn, index) => turnDifference(shown, replayed, turn, index) ?? []),
    ...seatDifferences(game, replayed.record, state),
    ...oddsDifferences(shown, replayed),
  ];
}

function* setupDifferences({ game, board }: Shown, { setup, serverSeed }: GameRecord): Generator<string> {
  const onPage = toRecordSetup({
    ...setup,
    board: { ...board, specials: board.specials.map(specialOf) },
    dice: game.dice,
  });
  if (game.id !== setup.gameId) yield 'The record is that of another game.';
  if (game.commitment !== setup.commitment) yield 'The dice have another seal here than in the record.';
  if (game.endReason && (serverSeed === null || game.serverSeed !== serverSeed))
    yield 'The game is over, but the record does not open the seal of its dice.';
  if (game.seats.length !== setup.seatCount)
    yield `This page shows ${counted(game.seats.length, 'player')}, but the record has ${setup.seatCount}.`;
  if (differ(onPage.board, setup.board)) yield 'The board on this page is not the one in the record.';
  if (differ(completeRules(game.rules), completeRules(setup.rules)))
    yield 'The rules on this page are not those in the record.';
  if (differ(onPage.dice, setup.dice)) yield 'The dice on this page are not those in the record.';
}

function* resultDifferences(game: Game, state: GameState): Generator<string> {
  const who = (seat: number | null): string =>
    seat !== null && seat in game.seats ? nameAt(game, seat) : 'nobody';
  const winner = winnerOf(state);
  if (game.winnerSeat !== winner)
    yield `This page says that ${who(game.winnerSeat)} won, but by the record ${who(winner)} did.`;

  const isOver = game.status !== 'waiting' && game.status !== 'active';
  if (isOver && !state.endReason)
    yield 'This page says that the game is over, but the record stops before its end.';
  else if (!isOver && state.endReason)
    yield 'This page says that the game goes on, but by the record it is over.';
  else if (game.endReason !== state.endReason || (isOver && game.status !== statusOf(state)))
    yield 'The game ended in another way by the record than on this page.';
  else if (game.currentSeat !== null && !seatsToPlay(game.rules, state).includes(game.currentSeat))
    yield `This page says that ${who(game.currentSeat)} is to play, but the record does not.`;
}

function* lengthDifferences({ game, turns }: Shown, recorded: number): Generator<string> {
  const count = [game.nextTurn - 1, turns.length].find((shown) => shown !== recorded);
  if (count !== undefined)
    yield `By this page the game has ${counted(count, 'turn')}, but the record has ${recorded}.`;
}

function turnDifference(
  { game, board }: Shown,
  replayed: Replayed,
  turn: Turn,
  index: number,
): string | null {
  const played = replayed.turns[index];
  const { hash, clientSeed, playedAt } = replayed.record.turns[index];
  const names = game.seats.map(({ name }) => name);
  const { pieces } = replayed.states[index + 1];
  const text = narrate({ ...turn, ...played }, { names, deck: board.deck, labels: board.labels, pieces });
  const quoted = (sentence: string): string => `“${withNamesIsolated(sentence, game)}”`;
  const rolls = played.moves.map(({ roll }) => roll);

  const about = `Turn ${played.number}`;
  if (turn.text !== text)
    return `${about} is told here as ${quoted(turn.text)} The record gives ${quoted(text)}`;
  if (turn.fromCell !== played.fromCell || turn.toCell !== played.toCell)
    return `${about} goes from cell ${turn.fromCell} to ${turn.toCell} here, but from ${played.fromCell} to ${played.toCell} by the record.`;
  if (differ(turn, { ...turn, ...played, rolls }))
    return `${about} has other throws or moves here than by the record.`;
  if (differ(turn, { ...turn, hash, clientSeed, playedAt }))
    return `${about} has another receipt or time here than in the record.`;
  return null;
}

function* seatDifferences(game: Game, { names }: GameRecord, { pieces }: GameState): Generator<string> {
  const placed = (place: number | null): string => (place === null ? 'no place' : `place ${place}`);
  for (const [seat, piece] of pieces.entries()) {
    const shown = game.seats[seat];
    const name = nameAt(game, seat);
    const cell = [shown.cell, game.cells[seat]].find((each) => each !== piece.cell);
    const place = [shown.place, game.places[seat]].find((each) => each !== piece.place);
    const status = shown.status === 'open' || shown.status === 'invited' ? 'playing' : shown.status;

    if (place !== undefined)
      yield `${name} has ${placed(place)} here, but ${placed(piece.place)} by the record.`;
    if (cell !== undefined) yield `${name} is on cell ${cell} here, but on ${piece.cell} by the record.`;
    if (status !== piece.status)
      yield `Whether ${name} is still playing differs between this page and the record.`;
    if (shown.skipTurns !== piece.skipTurns)
      yield `${name} has ${counted(shown.skipTurns, 'turn')} to skip here, but ${piece.skipTurns} by the record.`;
    // A seat can change hands before the start, and a name can be erased at any time.
    if (
      game.status !== 'waiting' &&
      shown.name !== null &&
      names[seat] !== null &&
      shown.name !== names[seat]
    )
      yield `${name} has another name in the record.`;
  }
}

function* oddsDifferences({ odds }: Shown, { record, states }: Replayed): Generator<string> {
  const points = odds.filter(({ turn }) => turn in states);
  const exact = winChances(
    record.setup,
    points.map(({ turn }) => states[turn]),
  );
  if ('refused' in exact) return;
  const wrong = points.find(({ chances }, index) =>
    exact.byState[index]?.some((chance, seat) => !(Math.abs(chance - chances[seat]) < SAME_CHANCE)),
  );
  if (wrong) yield `The chances of winning after turn ${wrong.turn} are not those that the record gives.`;
}

function differ(one: unknown, other: unknown): boolean {
  return canonicalize(one) !== canonicalize(other);
}
