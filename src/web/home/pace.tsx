import type { VNode } from 'preact';
import { about, answer, api } from '../api/client.js';
import type { Board, Schemas } from '../api/types.js';
import { Choice } from '../ui/fields.js';
import { useLoad } from '../ui/loading.js';
import { t } from '../ui/say.js';
import type { Changes } from './rule-choices.js';

type Lengths = NonNullable<Schemas['TableAnalysis']>;

/** Turns in a round, or this for strict rotation. */
export const ONE_AT_A_TIME = 0;
const USUAL_PACES = [1, 2, 3, 5, 10, 20];
/** At a mail a day, a game of this many rounds takes about a week. */
const ROUNDS_BY_MAIL = 8;
/** For a game whose length cannot be worked out. It suits the standard board. */
const FALLBACK_BY_MAIL = 3;

/** The game that the form describes. */
export interface Plan {
  readonly board: Board;
  readonly changes: Changes;
  readonly players: number;
  readonly byMail: boolean;
  /** Null until the host picks a pace. */
  readonly chosen: number | null;
}

export interface Pace {
  readonly value: number;
  /** Null while they are worked out, and when they cannot be. */
  readonly lengths: Lengths | null;
  readonly loading: boolean;
  /** Why this game cannot be played in rounds. */
  readonly obstacle: string | null;
  /** The pace to start with, which waits for the lengths if it depends on them. */
  readonly settled: () => Promise<number>;
}

export function usePace(plan: Plan): Pace {
  const { board, changes, players, chosen, byMail } = plan;
  const { value, stale, error } = useLoad(
    async () => ({ lengths: await lengthsOf(plan) }),
    [board, changes, players],
  );
  const loading = stale || (!value && !error);
  const lengths = loading ? null : (value?.lengths ?? null);
  return {
    value: paceOf(plan, lengths),
    lengths,
    loading,
    obstacle: obstacleOf(plan),
    settled: async () => paceOf(plan, loading && byMail && chosen === null ? await lengthsOf(plan) : lengths),
  };
}

/** Rules that the server refuses have no length. Their fault is shown when the game is started. */
async function lengthsOf({ board, changes, players }: Plan): Promise<Lengths | null> {
  const body = { dice: changes.dice, rules: { ...changes.rules, turnsPerRound: null }, players };
  const analysis = await answer(api.POST('/boards/{id}/analysis', { ...about(board.id), body })).catch(
    () => null,
  );
  return analysis?.table ?? null;
}

function obstacleOf({ board, changes }: Plan): string | null {
  if (changes.rules.capture ?? board.rules.capture) return t('home-pace-capture');
  return board.dice.source === 'scripted' ? t('home-pace-scripted') : null;
}

function paceOf(plan: Plan, lengths: Lengths | null): number {
  if (obstacleOf(plan)) return ONE_AT_A_TIME;
  return (
    plan.chosen ?? (plan.byMail ? paceByMail(lengths) : (plan.board.rules.turnsPerRound ?? ONE_AT_A_TIME))
  );
}

function paceByMail(lengths: Lengths | null): number {
  if (!lengths) return FALLBACK_BY_MAIL;
  const gaps = lengths.meanRounds.map((rounds) => Math.abs(rounds - ROUNDS_BY_MAIL));
  return gaps.indexOf(Math.min(...gaps)) + 1;
}

export function PaceChoice({ pace, onChange }: { pace: Pace; onChange: (turns: number) => void }): VNode {
  const { value, lengths, loading, obstacle } = pace;
  if (obstacle) return <p class="quiet">{obstacle}</p>;
  const paces = [...new Set([ONE_AT_A_TIME, ...USUAL_PACES, paceByMail(lengths), value])].sort(
    (a, b) => a - b,
  );
  const label = (turns: number): string => {
    if (turns === ONE_AT_A_TIME) return t('home-pace-one-at-a-time');
    return lengths
      ? t('home-pace-rounds-long', { turns, rounds: lengthAt(lengths, turns) })
      : t('home-pace-rounds', { turns });
  };

  return (
    <div class="part">
      <Choice
        label={t('home-pace')}
        value={value}
        options={paces.map((turns) => [turns, label(turns)])}
        onChange={onChange}
      />
      <p class="quiet" role="status">
        {value === ONE_AT_A_TIME ? t('home-pace-in-turn') : t('home-pace-at-once', { turns: value })}{' '}
        {lengths ? forecast(lengths, value) : loading && t('home-pace-working')}
      </p>
    </div>
  );
}

/** The mean number of rounds, or of turns when there are no rounds. */
function lengthAt({ meanTotalTurns, meanRounds }: Lengths, turns: number): number {
  return Math.round(turns === ONE_AT_A_TIME ? meanTotalTurns : meanRounds[turns - 1]);
}

const SPANS = [
  ['years', 365],
  ['months', 30],
  ['weeks', 7],
] as const;

function forecast(lengths: Lengths, turns: number): string {
  const count = lengthAt(lengths, turns);
  const [unit, days] = SPANS.find(([, span]) => count >= 0.85 * span) ?? (['days', 1] as const);
  const span = t(`home-span-${unit}`, { count: Math.round(count / days) });
  return t(turns === ONE_AT_A_TIME ? 'home-forecast-turns' : 'home-forecast-rounds', { count, span });
}
