import canonicalize from 'canonicalize';
import { winChances } from '../../analysis/index.js';
import {
  completeRules,
  seatsToPlay,
  specialOf,
  statusOf,
  winnerOf,
  type GameState,
  type Turn as PlayedTurn,
} from '../../engine/index.js';
import { toRecordSetup, type GameRecord } from '../../record/index.js';

import type { Game, Turn } from '../api/types.js';
import { t } from '../ui/say.js';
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
    ...shown.turns.slice(0, last).flatMap((turn, index) => turnDifference(replayed, turn, index) ?? []),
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
  if (game.id !== setup.gameId) yield t('differs-game');
  if (game.commitment !== setup.commitment) yield t('differs-seal');
  if (game.endReason && (serverSeed === null || game.serverSeed !== serverSeed)) yield t('differs-seed');
  if (game.seats.length !== setup.seatCount)
    yield t('differs-players', { shown: game.seats.length, recorded: setup.seatCount });
  if (differ(onPage.board, setup.board)) yield t('differs-board');
  if (differ(completeRules(game.rules), completeRules(setup.rules))) yield t('differs-rules');
  if (differ(onPage.dice, setup.dice)) yield t('differs-dice');
}

function* resultDifferences(game: Game, state: GameState): Generator<string> {
  const who = (seat: number | null): string =>
    seat !== null && seat in game.seats ? nameAt(game, seat) : '';
  const winner = winnerOf(state);
  const winners = { shown: who(game.winnerSeat), recorded: who(winner) };
  if (game.winnerSeat !== winner)
    yield t(
      !winners.shown
        ? 'differs-no-winner-shown'
        : winners.recorded
          ? 'differs-winner'
          : 'differs-no-winner-recorded',
      winners,
    );

  const isOver = game.status !== 'waiting' && game.status !== 'active';
  if (isOver && !state.endReason) yield t('differs-over');
  else if (!isOver && state.endReason) yield t('differs-not-over');
  else if (game.endReason !== state.endReason || (isOver && game.status !== statusOf(state)))
    yield t('differs-ending');
  else if (game.currentSeat !== null && !seatsToPlay(game.rules, state).includes(game.currentSeat))
    yield t('differs-to-play', { name: who(game.currentSeat) });
}

function* lengthDifferences({ game, turns }: Shown, recorded: number): Generator<string> {
  const count = [game.nextTurn - 1, turns.length].find((shown) => shown !== recorded);
  if (count !== undefined) yield t('differs-length', { shown: count, recorded });
}

/** A turn's `text` is not compared: the page tells each turn from its moves. */
function turnDifference(replayed: Replayed, turn: Turn, index: number): string | null {
  const played = replayed.turns[index];
  const { hash, clientSeed, playedAt } = replayed.record.turns[index];

  const rolls = played.moves.map(({ roll }) => roll);

  const about = { turn: played.number };
  if (turn.fromCell !== played.fromCell || turn.toCell !== played.toCell)
    return t('differs-cells', {
      ...about,
      shownFrom: String(turn.fromCell),
      shownTo: String(turn.toCell),
      from: String(played.fromCell),
      to: String(played.toCell),
    });
  if (differ(turn, { ...turn, ...played, rolls })) return t('differs-throws', about);
  if (differ(turn, { ...turn, hash, clientSeed, playedAt })) return t('differs-receipt', about);
  return null;
}

function* seatDifferences(game: Game, { names }: GameRecord, { pieces }: GameState): Generator<string> {
  for (const [seat, piece] of pieces.entries()) {
    const shown = game.seats[seat];
    const name = nameAt(game, seat);
    const cell = [shown.cell, game.cells[seat]].find((each) => each !== piece.cell);
    const place = [shown.place, game.places[seat]].find((each) => each !== piece.place);
    const status = shown.status === 'open' || shown.status === 'invited' ? 'playing' : shown.status;

    if (place !== undefined)
      yield t('differs-place', { name, shown: place ?? 0, recorded: piece.place ?? 0 });
    if (cell !== undefined) yield t('differs-cell', { name, shown: cell, recorded: piece.cell });
    if (status !== piece.status) yield t('differs-status', { name });
    if (shown.skipTurns !== piece.skipTurns)
      yield t('differs-skips', { name, shown: shown.skipTurns, recorded: piece.skipTurns });
    // A seat can change hands before the start, and a name can be erased at any time.
    if (
      game.status !== 'waiting' &&
      shown.name !== null &&
      names[seat] !== null &&
      shown.name !== names[seat]
    )
      yield t('differs-name', { name });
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
  if (wrong) yield t('differs-odds', { turn: wrong.turn });
}

function differ(one: unknown, other: unknown): boolean {
  return canonicalize(one) !== canonicalize(other);
}
