import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { about, answer, api, Unreachable } from '../api/client.js';
import { PictureButton } from '../board/picture-button.js';
import { pathTo } from '../browser/addresses.js';
import { keptReceipts } from '../browser/saved-games.js';
import { Field } from '../ui/fields.js';
import { loadWords, say, t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { useReveal } from '../ui/use-reveal.js';
import type { Check } from './check.js';
import type { Shown } from './differences.js';

const MOST_FAULTS = 5;

/** With a mail's `?receipt=` it begins by itself, once the page `isWhole`: it compares all that the page shows. */
export function Verification({ shown, isWhole }: { shown: Shown; isWhole: boolean }): VNode {
  const { id } = shown.game;
  const mailed = new URLSearchParams(location.search).get('receipt');
  const [pasted, setPasted] = useState(mailed ?? '');
  const [result, setResult] = useState<Check | null>(null);
  const outcome = useReveal<HTMLDivElement>(result);
  const { busy, error, run } = useAction();

  async function verify(): Promise<void> {
    setResult(null);
    // The receipts are read first: one for a later turn than the record's would look like a cut-off history.
    const kept = keptReceipts(id);
    const [json, audit, { check }] = await Promise.all([
      answer(api.GET('/games/{id}/record', { ...about(id), parseAs: 'text' })),
      answer(api.GET('/games/{id}/audit', about(id))).then(
        ({ problems }) => problems,
        () => null,
      ),
      loadWords('faults')
        .then(() => import('./check.js'))
        .catch(() => Promise.reject(new Unreachable())),
    ]);
    setResult(check({ json, audit, kept, pasted }, shown));
  }

  useEffect(() => {
    if (mailed && isWhole) run(verify);
  }, [isWhole]);

  function submit(event: Event): void {
    event.preventDefault();
    run(verify);
  }

  return (
    <Card title={t('verify-title')}>
      <p class="quiet">{t('verify-about')}</p>
      {shown.game.clientSeedsIgnored && <p class="notice">{t('play-restored')}</p>}
      <form class="stack" onSubmit={submit}>
        <Field label={t('verify-receipt')} value={pasted} onChange={setPasted} />
        <button class="primary" aria-disabled={busy}>
          {t('verify-button')}
        </button>
        <Trouble error={error} />
      </form>
      {result && (
        <div ref={outcome} class={`notice ${lookOf(result)}`} role="alert">
          {result.outcome === 'holds' ? <Holds {...result} /> : <Fails {...result} />}
        </div>
      )}
      <div class="stack">
        <a href={pathTo(`/games/${id}/record`)} download={`ladderpost-${id}.json`}>
          {t('verify-download')}
        </a>
        <a href={pathTo(`/games/${id}/turns.csv`)} download={`ladderpost-${id}.csv`}>
          {t('verify-download-csv')}
        </a>
        <PictureButton board={shown.game.boardId} look="plain" />
      </div>
    </Card>
  );
}

/** Green vouches for the dice, so a game in which someone could pick a throw is left plain. */
function lookOf(result: Check): string {
  if (result.outcome !== 'holds') return 'bad';
  const { outcome, freeTurns } = result.verdict;
  return outcome === 'valid' && freeTurns.flat().length === 0 ? 'good' : '';
}

function Holds({ verdict, notes, remarks }: Extract<Check, { outcome: 'holds' }>): VNode {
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
      <Sentences sentences={notes} />
      {remarks.map(({ heading, sentences }) => (
        <>
          {heading && <b>{say(heading)}</b>}
          <Sentences sentences={sentences.map(say)} />
        </>
      ))}
    </>
  );
}

function Fails({ heading, faults, details }: Extract<Check, { outcome: 'fails' }>): VNode {
  const more = faults.length - MOST_FAULTS;
  return (
    <>
      <b>{heading}</b>
      {faults.length > 0 && <Sentences sentences={faults.slice(0, MOST_FAULTS)} />}
      {more > 0 && <p>{t('verify-more-differences', { count: more })}</p>}
      {faults.length + details.length > 0 && <p>{t('verify-advice')}</p>}
      {details.length > 0 && (
        <details>
          <summary>{t('verify-technical')}</summary>
          <Sentences sentences={details.slice(0, MOST_FAULTS)} />
        </details>
      )}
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
