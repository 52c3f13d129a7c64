import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Fault } from '../../engine/index.js';
import { answer, api } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { Bars } from '../ui/bars.js';
import { Loading, useLoad, type Load } from '../ui/loading.js';
import { Card } from '../ui/sections.js';
import { counted } from '../../words/index.js';
import type { Draft } from './draft.js';

type Analysis = Schemas['Analysis'];

const SETTLE_MS = 200;
const MOST_BARS = 60;

/** Asks once the editing has paused. */
export function useAnalysis(draft: Draft | null): Load<Analysis | null> {
  const [board, setBoard] = useState(draft);
  useEffect(() => {
    const timer = setTimeout(() => setBoard(draft), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return useLoad(async () => board && answer(api.POST('/boards/analysis', { body: { board } })), [board]);
}

export function Report({
  faults,
  analysis,
}: {
  faults: readonly Fault[];
  analysis: Load<Analysis | null>;
}): VNode {
  if (faults.length > 0)
    return (
      <Card title={`${counted(faults.length, 'fault')} to mend`}>
        <div class="notice bad" role="alert">
          {faults.map(({ detail }) => (
            <p>{detail}</p>
          ))}
        </div>
        <p class="quiet">Undo, remove the snake or ladder, or change the board’s settings below.</p>
      </Card>
    );
  return (
    <Card title="How long a game takes">
      {analysis.value ? <Lengths {...analysis.value} /> : <Loading load={analysis} />}
    </Card>
  );
}

function Lengths({ meanTurns, fewestThrows, quantiles, distribution, notes }: Analysis): VNode {
  const span = Math.min(Math.ceil(1.15 * (quantiles['0.975'] ?? Infinity)), distribution.length);
  const width = Math.ceil(span / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(span / width) }, (_, bar) =>
    distribution.slice(bar * width, (bar + 1) * width).reduce((sum, chance) => sum + chance, 0),
  );
  const figures = [
    [meanTurns?.toFixed(1), 'turns on average'],
    [fewestThrows, 'throws at best'],
    [quantiles['0.9'], 'turns end 9 games in 10'],
  ] as const;

  return (
    <>
      <ul class="figures" aria-live="polite">
        {figures.map(([figure, words]) => (
          <li>
            <b>{figure ?? '?'}</b> {words}
          </li>
        ))}
      </ul>
      <div>
        <Bars
          label={`The chance that one player finishes on each turn. Half have finished by turn ${quantiles['0.5'] ?? 'unknown'}.`}
          values={bars}
        />
        <div class="axis" aria-hidden="true">
          <span>1</span>
          <span>turns for one player to finish</span>
          <span>{bars.length * width}</span>
        </div>
      </div>
      {notes.map((note) => (
        <p class="quiet">{note}</p>
      ))}
    </>
  );
}
