import { isDeepStrictEqual } from 'node:util';
import { engineVersionFor, statusOf, winnerOf, type Turn } from '../../engine/index.js';
import { Referee, type SealedTurn } from '../../record/index.js';
import { explained } from '../../words/index.js';
import { lastTurnOf, recordSetupOf, type Game } from '../model/game.js';
import type { AuditDto } from './history.dto.js';

const MOST_PROBLEMS = 100;

/**
 * Plays a game again from its seed. The referee checks what the record holds; this adds the columns
 * that are stored only for convenience, and the game's current state.
 */
export async function audit(
  game: Game,
  pages: AsyncIterable<SealedTurn[]>,
  strayTurn: number | null,
): Promise<AuditDto> {
  const referee = new Referee(recordSetupOf(game), game.serverSeed);
  // The hash of version 1 does not cover the rules of later versions.
  if (game.engine !== engineVersionFor(game.rules))
    referee.note(
      0,
      'bad-setup',
      explained('stored-engine-differs', { found: game.engine, wanted: engineVersionFor(game.rules) }),
    );
  const followed = await follow(referee, pages);
  const turnsChecked = referee.state.nextTurn - 1;

  if (followed && turnsChecked < lastTurnOf(game)) {
    referee.note(
      turnsChecked + 1,
      'missing-turn',
      explained('stored-turns-stop', { reached: lastTurnOf(game), last: turnsChecked }),
    );
  } else if (followed) compareState(referee, game);
  if (strayTurn !== null)
    referee.note(strayTurn, 'wrong-state', explained('stored-turn-stray', { turn: strayTurn }));

  return {
    valid: referee.findings.length === 0,
    turnsChecked,
    problems: referee.findings.slice(0, MOST_PROBLEMS),
  };
}

/** Gives false if it had to stop before the last stored turn. */
async function follow(referee: Referee, pages: AsyncIterable<SealedTurn[]>): Promise<boolean> {
  for await (const page of pages) {
    for (const stored of page) {
      const expected = referee.check(stored);
      if (!expected || referee.findings.length >= MOST_PROBLEMS) return false;
      compareUnhashed(referee, stored, expected);
    }
  }
  return true;
}

function compareUnhashed(referee: Referee, stored: Turn, expected: Turn): void {
  const compare = (field: string, found: unknown, wanted: unknown): void => {
    const values = difference(found, wanted);
    if (values)
      referee.note(stored.number, 'wrong-move', explained('stored-turn-differs', { field, ...values }));
  };
  for (const field of ['fromCell', 'toCell'] as const) compare(field, stored[field], expected[field]);
  for (const [index, move] of expected.moves.slice(0, stored.moves.length).entries())
    for (const field of ['landedCell', 'effects'] as const)
      compare(field, stored.moves[index][field], move[field]);
}

function compareState(referee: Referee, game: Game): void {
  const { state } = referee;
  const compare = (field: string, found: unknown, wanted: unknown): void => {
    const values = difference(found, wanted);
    if (values)
      referee.note(lastTurnOf(game), 'wrong-state', explained('stored-game-differs', { field, ...values }));
  };
  compare('pieces', game.state.pieces.length, state.pieces.length);
  for (const [seat, piece] of state.pieces.entries()) {
    const values = difference(game.state.pieces[seat], piece);
    if (values)
      referee.note(lastTurnOf(game), 'wrong-state', explained('stored-piece-differs', { seat, ...values }));
  }
  for (const field of ['currentSeat', 'throws', 'endReason'] as const)
    compare(field, game.state[field], state[field]);
  compare(
    'status',
    game.status,
    game.status === 'waiting' && state.nextTurn === 1 ? 'waiting' : statusOf(state),
  );
  compare('winnerSeat', game.winnerSeat, winnerOf(state));
  compare('mix', game.mix, referee.mix);
  compare('lastHash', game.lastHash, referee.lastHash);
}

function difference(found: unknown, wanted: unknown): { found: string; wanted: string } | null {
  if (isDeepStrictEqual(found, wanted)) return null;
  return { found: JSON.stringify(found ?? null), wanted: JSON.stringify(wanted) };
}
