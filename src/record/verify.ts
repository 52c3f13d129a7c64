import { diceCaveats, validateBoard, type GameState, type Turn } from '../engine/index.js';
import type { GameRecord } from './format.js';
import { impositionsIn, type Imposition } from './impositions.js';
import { Referee, type Finding } from './referee.js';

/** The hash that a player was handed for a turn. */
export interface Receipt {
  readonly turn: number;
  readonly hash: string;
}

export type Verdict =
  | { readonly outcome: 'invalid'; readonly finding: Finding }
  | {
      /** `incomplete`: it holds so far, but has no end or no seed. */
      readonly outcome: 'valid' | 'incomplete';
      readonly state: GameState;
      readonly diceChecked: boolean;
      readonly caveats: ReturnType<typeof diceCaveats>;
      readonly imposed: Imposition[];
    };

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
  if (!board.ok) return invalid({ turn: 0, code: 'bad-setup', detail: board.faults[0].detail });

  const referee = new Referee(setup, serverSeed);
  const checkReceipts = (turn: number): void => {
    if (receipts.some((receipt) => receipt.turn === turn && receipt.hash !== referee.lastHash)) {
      referee.note(
        turn,
        'wrong-receipt',
        'The receipt does not match: this is not the history that the player was shown.',
      );
    }
  };

  checkReceipts(0);
  for (const turn of turns) {
    if (referee.findings.length > 0) break;
    const played = referee.check(turn);
    if (played) onTurn?.(played, referee.state);
    checkReceipts(turn.number);
  }
  for (const { turn } of receipts.filter((receipt) => receipt.turn > turns.length)) {
    referee.note(
      turn,
      'wrong-receipt',
      `There is a receipt for this turn, but the record stops at turn ${turns.length}.`,
    );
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
  };
}
