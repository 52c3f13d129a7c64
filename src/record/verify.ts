import { diceCaveats, roundOf, validateBoard, type GameState, type Turn } from '../engine/index.js';
import { explained } from '../words/index.js';
import type { GameRecord } from './format.js';
import { freeTurnsIn } from './free-turns.js';
import { impositionsIn, type Imposition } from './impositions.js';
import type { Receipt } from './receipts.js';
import { findingOf, Referee, type Finding } from './referee.js';

export interface SoundVerdict {
  /** `incomplete`: it holds so far, but has no end or no seed. */
  readonly outcome: 'valid' | 'incomplete';
  readonly state: GameState;
  readonly diceChecked: boolean;
  readonly caveats: ReturnType<typeof diceCaveats>;
  readonly imposed: Imposition[];
  /** By seat: the turns after its first roll at which its seed, or its lack of one, was a choice. */
  readonly freeTurns: number[][];
}

export type Verdict = { readonly outcome: 'invalid'; readonly finding: Finding } | SoundVerdict;

/**
 * Checks the board, turn order, every draw, every move and every hash. Stops at the first bad turn.
 * `onTurn` is told of each turn as it was played again, and of the state after it.
 */
export function verifyRecord(
  { setup, serverSeed, turns }: GameRecord,
  receipts: readonly Receipt[] = [],
  onTurn?: (turn: Turn, state: GameState) => void,
): Verdict {
  const invalid = (finding: Finding): Verdict => ({ outcome: 'invalid', finding });

  const deck = setup.board.deck.map((card) => ({ ...card, text: '' }));
  const board = validateBoard({ ...setup.board, deck, edges: 'open', rules: setup.rules, dice: setup.dice });
  if (!board.ok) return invalid(findingOf(0, 'bad-setup', board.faults[0]));

  const referee = new Referee(setup, serverSeed);
  const checkReceipts = (turn: number): void => {
    if (receipts.some((receipt) => receipt.turn === turn && receipt.hash !== referee.lastHash)) {
      referee.note(turn, 'wrong-receipt', explained('receipt-differs'));
    }
  };

  const rounds: (number | null)[] = [];
  checkReceipts(0);
  for (const turn of turns) {
    if (referee.findings.length > 0) break;
    rounds.push(roundOf(setup.rules, referee.state));
    const played = referee.check(turn);
    if (played) onTurn?.(played, referee.state);
    checkReceipts(turn.number);
  }
  for (const { turn } of receipts.filter((receipt) => receipt.turn > turns.length)) {
    referee.note(turn, 'wrong-receipt', explained('receipt-past-the-end', { last: turns.length }));
  }
  if (referee.findings.length > 0) return invalid(referee.findings[0]);

  const { state } = referee;
  const diceChecked = serverSeed !== null;
  return {
    outcome: diceChecked && state.endReason ? 'valid' : 'incomplete',
    state,
    diceChecked,
    caveats: diceCaveats(setup.dice),
    imposed: impositionsIn(turns),
    freeTurns: freeTurnsIn(setup, turns, rounds),
  };
}
