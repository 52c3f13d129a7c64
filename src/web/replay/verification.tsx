import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

import { about, answer, api } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import { keptReceipts } from '../browser/saved-games.js';
import { ActionButton } from '../ui/action-button.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { useReveal } from '../ui/use-reveal.js';
import type { Check } from './check.js';
import type { Shown } from './differences.js';

const MOST_DIFFERENCES = 5;

export function Verification({ shown }: { shown: Shown }): VNode {
  const { id } = shown.game;
  const [result, setResult] = useState<Check | null>(null);
  const outcome = useReveal<HTMLDivElement>(result);

  async function verify(): Promise<void> {
    setResult(null);
    // The receipts are read first: one for a later turn than the record's would look like a cut-off history.
    const receipts = keptReceipts(id);
    const json = await answer(api.GET('/games/{id}/record', { ...about(id), parseAs: 'text' }));
    const { check } = await import('./check.js');
    setResult(check(json, receipts, shown));
  }

  return (
    <Card title={t('verify-title')}>
      <p class="quiet">{t('verify-about')}</p>
      {shown.game.clientSeedsIgnored && <p class="notice">{t('play-restored')}</p>}
      <ActionButton label={t('verify-button')} look="primary" onPress={verify} />
      {result && (
        <div ref={outcome} class={`notice ${lookOf(result)}`} role="alert">
          {result.outcome === 'holds' ? <Holds {...result} /> : <Fails result={result} />}
        </div>
      )}
      <div class="stack">
        <a href={pathTo(`/games/${id}/record`)} download={`ladderpost-${id}.json`}>
          {t('verify-download')}
        </a>
        <a href={pathTo(`/games/${id}/turns.csv`)} download={`ladderpost-${id}.csv`}>
          {t('verify-download-csv')}
        </a>
      </div>
    </Card>
  );
}

function lookOf(result: Check): string {
  if (result.outcome !== 'holds') return 'bad';
  return result.verdict.outcome === 'valid' ? 'good' : '';
}

function Holds({ verdict, receipts, imposed, newTurns }: Extract<Check, { outcome: 'holds' }>): VNode {
  const turns = verdict.state.nextTurn - 1;
  const whole = verdict.outcome === 'valid';
  const throwsChecked = !verdict.caveats.includes('manual');
  return (
    <>
      <b>{t(whole ? 'verify-holds' : 'verify-holds-so-far')}</b>
      <p>
        {t(whole && throwsChecked ? 'verify-throws-right' : 'verify-moves-right', { turns })}{' '}
        {!whole && throwsChecked && t('verify-dice-later')}
      </p>
      {newTurns > 0 && <p>{t('verify-gone-on', { turns: newTurns })}</p>}
      <p>{t('verify-receipts', { receipts })}</p>
      {verdict.caveats.map((caveat) => (
        <p>{t(`verify-caveat-${caveat}`)}</p>
      ))}
      {imposed.length > 0 && (
        <>
          <b>{t('verify-imposed')}</b>
          <Sentences sentences={imposed} />
        </>
      )}
    </>
  );
}

function Fails({ result }: { result: Exclude<Check, { outcome: 'holds' }> }): VNode {
  const advice = <p>{t('verify-advice')}</p>;
  if (result.outcome === 'unreadable')
    return (
      <>
        <b>{t('verify-unreadable')}</b>
        {advice}
        <Technical detail={result.detail} />
      </>
    );

  if (result.outcome === 'invalid') {
    const { turn, code, detail } = result.finding;
    const finding = t(`verify-found-${code}`);
    return (
      <>
        <b>{t('verify-invalid')}</b>
        <p>{turn > 0 ? t('verify-at-turn', { turn, finding }) : finding}</p>
        {advice}
        <Technical detail={detail} />
      </>
    );
  }

  const more = result.differences.length - MOST_DIFFERENCES;
  return (
    <>
      <b>{t('verify-different')}</b>
      <Sentences sentences={result.differences.slice(0, MOST_DIFFERENCES)} />
      {more > 0 && <p>{t('verify-more-differences', { count: more })}</p>}
      {advice}
    </>
  );
}

function Sentences({ sentences }: { sentences: readonly string[] }): VNode {
  return (
    <ul class="part">
      {sentences.map((sentence) => (
        <li>{sentence}</li>
      ))}
    </ul>
  );
}

function Technical({ detail }: { detail: string }): VNode {
  return (
    <details>
      <summary>{t('verify-technical')}</summary>
      <p lang="en" dir="ltr">
        {detail}
      </p>
    </details>
  );
}
