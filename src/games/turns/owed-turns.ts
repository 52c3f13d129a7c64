import { automaticActionOf } from '../model/awaited.js';
import type { GameDraft, PlayerInput } from '../model/game-draft.js';

/**
 * A person's go: one turn in rotation, and in rounds all that the seat owes in this round. Real dice are
 * reported a turn at a time. Only the first turn has the client seed, since it stirs all later throws too.
 */
export function playOwedTurns(draft: GameDraft, seat: number, input: PlayerInput = {}): void {
  const { round } = draft;
  const roll = { kind: 'roll', seat, playedBy: 'player' } as const;
  draft.play(roll, input);
  while (draft.game.dice.source !== 'manual' && draft.owesIn(round, seat)) {
    const skip = draft.game.state.pieces[seat].skipTurns > 0 && automaticActionOf(draft.game, seat);
    draft.play(skip || roll, skip ? {} : { onBehalf: input.onBehalf });
  }
}
