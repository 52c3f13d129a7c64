import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { Bars } from '../ui/bars.js';
import { Loading, useLoad, type Load } from '../ui/loading.js';
import { Card } from '../ui/sections.js';
import type { Draft } from './draft.js';
import { reword } from './wording.js';

type Analysis = Schemas['Analysis'];

const SETTLE_MS = 200;
const MOST_BARS = 60;

/** The figures for this very draft, or none yet. It asks once the editing has paused. */
export function useAnalysis(draft: Draft | null): Load<Analysis | null> {
  // Words have no bearing on play, so typing them asks nothing.
  const deck = draft?.deck.map((card) => ({ ...card, text: '-' }));
  const wanted = draft && JSON.stringify({ ...draft, name: undefined, labels: undefined, deck });
  const [asked, setAsked] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(wanted), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const load = useLoad(async () => {
    if (asked === null) return null;
    return answer(api.POST('/boards/analysis', { body: { board: JSON.parse(asked) as Draft } })).catch(
      reword,
    );
  }, [asked]);
  return load.stale || asked !== wanted ? { ...load, value: null, error: null } : load;
}

interface Props {
  readonly draft: Draft;
  readonly isFaulty: boolean;
  readonly analysis: Load<Analysis | null>;
}

export function Report({ draft, isFaulty, analysis }: Props): VNode {
  return (
    <Card title="How long a game takes">
      <div class="stack report">
        {isFaulty && <p class="quiet">That can be worked out once the board has no fault.</p>}
        {!isFaulty && (analysis.value ? <Lengths {...analysis.value} /> : <Loading load={analysis} />)}
        {analysis.value && caveatsOf(draft, analysis.value).map((caveat) => <p class="quiet">{caveat}</p>)}
      </div>
    </Card>
  );
}

function caveatsOf({ rules, dice }: Draft, { meanTurns, quantiles }: Analysis): string[] {
  return [
    (meanTurns === null || quantiles['0.9'] === null) && 'A game can take too many turns to count.',
    rules?.capture && 'These figures are for a piece alone. Being sent back by others makes a game longer.',
    dice?.source === 'scripted' &&
      'This board’s dice follow a script. The figures are for dice thrown at random.',
  ].filter((caveat) => typeof caveat === 'string');
}

function Lengths({ meanTurns, fewestThrows, quantiles, distribution }: Analysis): VNode {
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
    </>
  );
}
