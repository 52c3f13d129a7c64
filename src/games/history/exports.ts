import { narrate, seatName } from '../../engine/index.js';
import { csvHeader, csvRows } from '../../platform/index.js';
import {
  RECORD_FORMAT,
  toRecordSetup,
  toRecordTurn,
  type GameRecord,
  type SealedTurn,
} from '../../record/index.js';
import { narrationContextOf, recordSetupOf, type Game } from '../model/game.js';
import { revealedSeed } from '../model/views.js';

/* A game as a file, written a page of turns at a time so that the longest is never held whole. */

export async function* recordText(game: Game, pages: AsyncIterable<SealedTurn[]>): AsyncGenerator<string> {
  const head: Omit<GameRecord, 'turns'> = {
    format: RECORD_FORMAT,
    names: narrationContextOf(game).names,
    serverSeed: revealedSeed(game),
    setup: toRecordSetup(recordSetupOf(game)),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"turns":[`;
  let written = 0;
  for await (const page of pages) {
    yield page.map((turn) => `${written++ === 0 ? '' : ','}\n${JSON.stringify(toRecordTurn(turn))}`).join('');
  }
  yield '\n]}\n';
}

// prettier-ignore
const CSV_COLUMNS = [
  'turn', 'throw', 'seat', 'name', 'played_by', 'played_at', 'dice', 'roll',
  'from_cell', 'landed_cell', 'to_cell', 'card', 'effects', 'text',
];

export async function* csvText(game: Game, pages: AsyncIterable<SealedTurn[]>): AsyncGenerator<string> {
  const context = narrationContextOf(game);
  // Chasers, and places that a turn settles, are told once, with its last throw.
  const midTurn = { ...context, pieces: undefined };
  yield csvHeader(CSV_COLUMNS);
  for await (const page of pages) {
    const rows = page.flatMap((turn) =>
      turn.moves.map((move, index) => [
        turn.number,
        index + 1,
        turn.seat,
        seatName(context.names, turn.seat ?? 0),
        turn.playedBy,
        turn.playedAt,
        move.dice.join(' '),
        move.roll,
        move.fromCell,
        move.landedCell,
        move.toCell,
        move.card,
        move.effects.map(({ type }) => type).join(' '),
        index === turn.moves.length - 1
          ? narrate({ ...turn, moves: [move] }, context)
          : narrate({ ...turn, moves: [move], chasers: undefined }, midTurn),
      ]),
    );
    yield csvRows(rows);
  }
}
