import { initialState, type Turn } from '../../engine/index.js';
import {
  readRecord,
  UnreadableRecord,
  verifyRecord,
  type Finding,
  type GameRecord,
  type Receipt,
  type Verdict,
} from '../../record/index.js';
import { t } from '../ui/say.js';
import { nameAt } from '../ui/words.js';
import { differencesOf, type Shown } from './differences.js';

export type Check =
  | { readonly outcome: 'unreadable'; readonly detail: string }
  | { readonly outcome: 'invalid'; readonly finding: Finding }
  | { readonly outcome: 'different'; readonly differences: readonly string[] }
  | {
      readonly outcome: 'holds';
      readonly verdict: Exclude<Verdict, { outcome: 'invalid' }>;
      readonly receipts: number;
      readonly imposed: readonly string[];
      /** The turns that were played after the page was loaded. */
      readonly newTurns: number;
    };

/** Verifies a record as `ladderpost verify` does, and then holds what the page shows to it. */
export function check(json: string, receipts: readonly Receipt[], shown: Shown): Check {
  let record: GameRecord;
  try {
    record = readRecord(json);
  } catch (error) {
    if (error instanceof UnreadableRecord) return { outcome: 'unreadable', detail: error.message };
    throw error;
  }

  const turns: Turn[] = [];
  const states = [initialState(record.setup.rules, record.setup.seatCount)];
  const verdict = verifyRecord(record, receipts, (turn, state) => {
    turns.push(turn);
    states.push(state);
  });
  if (verdict.outcome === 'invalid') return verdict;

  const differences = differencesOf(shown, { record, turns, states });
  if (differences.length > 0) return { outcome: 'different', differences };
  const nameOf = (seat: number): string =>
    shown.game.seats[seat].kind === 'open' ? t('verify-open-seat') : nameAt(shown.game, seat);
  return {
    outcome: 'holds',
    verdict,
    receipts: receipts.length,
    imposed: verdict.imposed.map(({ seat, kind, playedBy, turns }) =>
      t(kind === 'skip' ? 'verify-skipped' : 'verify-put-out', {
        name: nameOf(seat),
        turns,
        count: turns.length,
        byHost: playedBy === 'host',
      }),
    ),
    newTurns: turns.length - shown.turns.length,
  };
}
