import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../record/index.js';
import { counted } from '../../words/index.js';
import { about, answer, api } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import { keptReceipts } from '../browser/saved-games.js';
import { ActionButton } from '../ui/action-button.js';
import { Card } from '../ui/sections.js';
import { useReveal } from '../ui/use-reveal.js';
import type { Check } from './check.js';
import type { Shown } from './differences.js';

const MOST_DIFFERENCES = 5;

const FINDINGS: Record<Finding['code'], string> = {
  'bad-setup': 'No game could have had this board with these rules.',
  'bad-seed': 'The dice are not the ones that were sealed.',
  'missing-turn': 'It is missing from the record.',
  'illegal-turn': 'The rules do not allow it.',
  'wrong-dice': 'It has other throws or cards than the dice give.',
  'wrong-move': 'A piece did not go where its throw leads.',
  'wrong-hash': 'It has been changed since it was played.',
  'wrong-state': 'The game does not stand where its turns lead.',
  'wrong-receipt': 'The receipt does not match. This is not the game that this browser was shown.',
};

const CAVEATS = {
  loaded: 'The dice were loaded: some numbers came up more easily than others.',
  scripted: 'The host chose every throw beforehand.',
  manual: 'The players threw real dice, so each throw is what they said it was.',
};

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
    <Card title="Were the dice fair?">
      <p class="quiet">
        The dice were sealed before the first roll. Your own browser can check every throw against that seal,
        and this page against the throws.
      </p>
      <ActionButton label="Verify" look="primary" onPress={verify} />
      {result && (
        <div ref={outcome} class={`notice ${lookOf(result)}`} role="alert">
          {result.outcome === 'holds' ? <Holds {...result} /> : <Fails result={result} />}
        </div>
      )}
      <div class="stack">
        <a href={pathTo(`/games/${id}/record`)} download={`ladderpost-${id}.json`}>
          Download the record
        </a>
        <a href={pathTo(`/games/${id}/turns.csv`)} download={`ladderpost-${id}.csv`}>
          Download for a spreadsheet (CSV)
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
  const turns = counted(verdict.state.nextTurn - 1, 'turn');
  const whole = verdict.outcome === 'valid';
  const throwsChecked = !verdict.caveats.includes('manual');
  return (
    <>
      <b>{whole ? 'This game holds.' : 'This game holds so far.'}</b>
      <p>
        {whole && throwsChecked
          ? `Every throw and move is as it should be, and as this page shows it (${turns}).`
          : `Every move is right, and as this page shows it (${turns}).`}
        {!whole && throwsChecked && ' The dice can be checked once it is over.'}
      </p>
      {newTurns > 0 && (
        <p>
          The game has gone on for {counted(newTurns, 'turn')} since you opened this page. Reload it to catch
          up.
        </p>
      )}
      <p>
        {receipts > 0
          ? `It matches the ${counted(receipts, 'receipt')} that this browser kept of your rolls.`
          : 'This browser has no receipts of its own to compare.'}
      </p>
      {verdict.caveats.map((caveat) => (
        <p>{CAVEATS[caveat]}</p>
      ))}
      {imposed.length > 0 && (
        <>
          <b>No record can show that these were just:</b>
          <Sentences sentences={imposed} />
        </>
      )}
    </>
  );
}

function Fails({ result }: { result: Exclude<Check, { outcome: 'holds' }> }): VNode {
  const advice = <p>Download the record and show it to whoever runs this server.</p>;
  if (result.outcome === 'unreadable')
    return (
      <>
        <b>The record cannot be read, so nothing was checked.</b>
        {advice}
        <Technical detail={result.detail} />
      </>
    );

  if (result.outcome === 'invalid') {
    const { turn, code, detail } = result.finding;
    return (
      <>
        <b>This record does not hold.</b>
        <p>
          {turn > 0 && `Turn ${turn}: `}
          {FINDINGS[code]}
        </p>
        {advice}
        <Technical detail={detail} />
      </>
    );
  }

  const more = result.differences.length - MOST_DIFFERENCES;
  return (
    <>
      <b>This page does not show the game in the record.</b>
      <Sentences sentences={result.differences.slice(0, MOST_DIFFERENCES)} />
      {more > 0 && <p>And {counted(more, 'more difference')}.</p>}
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
      <summary>What to tell them</summary>
      <p>{detail}</p>
    </details>
  );
}
