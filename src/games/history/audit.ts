import { isDeepStrictEqual } from 'node:util';
import { engineVersionFor, statusOf, winnerOf, type Turn } from '../../engine/index.js';
import { Referee, type SealedTurn } from '../../record/index.js';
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
      `The game is stored with engine version ${game.engine}, but its rules are those of version ${engineVersionFor(game.rules)}.`,
    );
  const followed = await follow(referee, pages);
  const turnsChecked = referee.state.nextTurn - 1;

  if (followed && turnsChecked < lastTurnOf(game)) {
    referee.note(
      turnsChecked + 1,
      'missing-turn',
      `The game has reached turn ${lastTurnOf(game)}, but its stored turns stop at ${turnsChecked}.`,
    );
  } else if (followed) compareState(referee, game);
  if (strayTurn !== null)
    referee.note(
      strayTurn,
      'wrong-state',
      `Turn ${strayTurn} is stored, but the game's state has not reached it.`,
    );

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
  const compare = (what: string, found: unknown, wanted: unknown): void => {
    if (!isDeepStrictEqual(found, wanted))
      referee.note(stored.number, 'wrong-move', difference(what, found, wanted));
  };
  compare("The turn's fromCell", stored.fromCell, expected.fromCell);
  compare("The turn's toCell", stored.toCell, expected.toCell);
  for (const [index, move] of expected.moves.slice(0, stored.moves.length).entries()) {
    compare("A throw's landedCell", stored.moves[index].landedCell, move.landedCell);
    compare("A throw's list of effects", stored.moves[index].effects, move.effects);
  }
}

function compareState(referee: Referee, game: Game): void {
  const { state } = referee;
  const compare = (what: string, found: unknown, wanted: unknown): void => {
    if (!isDeepStrictEqual(found, wanted))
      referee.note(lastTurnOf(game), 'wrong-state', difference(`The game's ${what}`, found, wanted));
  };
  compare('number of pieces', game.state.pieces.length, state.pieces.length);
  for (const [seat, piece] of state.pieces.entries())
    compare(`piece of seat ${seat}`, game.state.pieces[seat], piece);
  for (const field of ['currentSeat', 'throws', 'endReason'] as const)
    compare(field, game.state[field], state[field]);
  compare(
    'status',
    game.status,
    game.status === 'waiting' && state.nextTurn === 1 ? 'waiting' : statusOf(state),
  );
  compare('winnerSeat', game.winnerSeat, winnerOf(state));
  compare('mix', game.mix, referee.mix);
  compare('last hash', game.lastHash, referee.lastHash);
}

function difference(what: string, found: unknown, wanted: unknown): string {
  return `${what} is stored as ${JSON.stringify(found)}, but playing the game again gives ${JSON.stringify(wanted)}.`;
}
