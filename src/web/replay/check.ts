import { finishChance } from '../../analysis/index.js';
import { initialState, type Turn } from '../../engine/index.js';
import {
  readRecord,
  receiptIn,
  remarksOn,
  UnreadableRecord,
  verifyRecord,
  type Finding,
  type GameRecord,
  type Receipt,
  type Remarks,
  type SoundVerdict,
} from '../../record/index.js';
import { sayFault } from '../api/client.js';
import { t } from '../ui/say.js';
import { nameAt } from '../ui/words.js';
import { differencesOf, type Shown } from './differences.js';

type Found = Pick<Finding, 'turn' | 'code'> & Parameters<typeof sayFault>[0];

interface Evidence {
  /** The record. */
  readonly json: string;
  /** What the server's own check found; null if it gave no answer. */
  readonly audit: readonly Found[] | null;
  /** The receipts of the rolls that were made in this browser. */
  readonly kept: readonly Receipt[];
  readonly pasted: string;
}

export type Check =
  | {
      readonly outcome: 'fails';
      readonly heading: string;
      readonly faults: string[];
      readonly details: string[];
    }
  | {
      readonly outcome: 'holds';
      readonly verdict: SoundVerdict;
      readonly notes: string[];
      readonly remarks: Remarks[];
    };

/** Verifies a record as `ladderpost verify` does, and then holds what the page shows to it. */
export function check({ json, audit, kept, pasted }: Evidence, shown: Shown): Check {
  const given = receiptIn(pasted);
  if (!given && pasted.trim()) return fails(t('verify-no-receipt'));
  let record: GameRecord;
  try {
    record = readRecord(json);
  } catch (error) {
    if (error instanceof UnreadableRecord) return fails(t('verify-unreadable'));
    throw error;
  }

  const turns: Turn[] = [];
  const states = [initialState(record.setup.rules, record.setup.seatCount)];
  const verdict = verifyRecord(record, given ? [...kept, given] : kept, (turn, state) => {
    turns.push(turn);
    states.push(state);
  });
  if (verdict.outcome === 'invalid') return failsBy(t('verify-invalid'), [verdict.finding]);
  const differences = differencesOf(shown, { record, turns, states });
  if (differences.length > 0) return fails(t('verify-different'), differences);
  if (audit?.length) return failsBy(t('verify-audit-fails'), audit);

  const newTurns = turns.length - shown.turns.length;
  const notes = [
    newTurns > 0 && t('verify-gone-on', { turns: newTurns }),
    given && t('verify-receipt-matches', { turn: given.turn }),
    (kept.length > 0 || !given) && t('verify-receipts', { receipts: kept.length }),
    !audit && t('verify-no-audit'),
  ].filter((note) => typeof note === 'string');
  const names = shown.game.seats.map(({ seat, kind }) =>
    kind === 'open' ? t('verify-open-seat') : nameAt(shown.game, seat),
  );
  return { outcome: 'holds', verdict, notes, remarks: remarksOn(record, verdict, names, finishChance) };
}

function fails(heading: string, faults: string[] = [], details: string[] = []): Check {
  return { outcome: 'fails', heading, faults, details };
}

function failsBy(heading: string, findings: readonly Found[]): Check {
  const faults = findings.map(({ turn, code }) => {
    const finding = t(`verify-found-${code}`);
    return turn > 0 ? t('verify-at-turn', { turn, finding }) : finding;
  });
  return fails(heading, [...new Set(faults)], findings.map(sayFault));
}
