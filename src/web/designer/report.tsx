import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { Bars } from '../ui/bars.js';
import { Loading, useLoad, type Load } from '../ui/loading.js';
import { rich, t, words } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import type { Draft } from './draft.js';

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
    return answer(api.POST('/boards/analysis', { body: { board: JSON.parse(asked) as Draft } }));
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
    <Card title={t('designer-report')}>
      <div class="stack report">
        {isFaulty && <p class="quiet">{t('designer-report-faulty')}</p>}
        {!isFaulty && (analysis.value ? <Lengths {...analysis.value} /> : <Loading load={analysis} />)}
        {analysis.value && caveatsOf(draft, analysis.value).map((caveat) => <p class="quiet">{caveat}</p>)}
      </div>
    </Card>
  );
}

function caveatsOf({ rules, dice }: Draft, { meanTurns, quantiles }: Analysis): string[] {
  return [
    (meanTurns === null || quantiles['0.9'] === null) && t('designer-report-endless'),
    rules?.capture && t('designer-report-capture'),
    dice?.source === 'scripted' && t('designer-report-scripted'),
  ].filter((caveat) => typeof caveat === 'string');
}

function Lengths({ meanTurns, fewestThrows, quantiles, distribution }: Analysis): VNode {
  const span = Math.min(Math.ceil(1.15 * (quantiles['0.975'] ?? Infinity)), distribution.length);
  const width = Math.ceil(span / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(span / width) }, (_, bar) =>
    distribution.slice(bar * width, (bar + 1) * width).reduce((sum, chance) => sum + chance, 0),
  );
  const median = quantiles['0.5'];
  const figures = [
    ['designer-figure-mean', meanTurns, 1],
    ['designer-figure-fewest', fewestThrows, 0],
    ['designer-figure-most', quantiles['0.9'], 0],
  ] as const;

  return (
    <>
      <ul class="figures" aria-live="polite">
        {figures.map(([id, count, decimals]) => (
          <li>
            {rich((slot) =>
              t(id, {
                count: count ?? 0,
                figure: slot(
                  <b>
                    {count?.toLocaleString(words.locale, {
                      minimumFractionDigits: decimals,
                      maximumFractionDigits: decimals,
                    }) ?? '?'}
                  </b>,
                ),
              }),
            )}
          </li>
        ))}
      </ul>
      <div>
        <Bars
          label={median === null ? t('designer-chart') : t('designer-chart-median', { turn: median })}
          values={bars}
        />
        <div class="axis" aria-hidden="true">
          <span>1</span>
          <span>{t('designer-chart-axis')}</span>
          <span>{bars.length * width}</span>
        </div>
      </div>
    </>
  );
}
