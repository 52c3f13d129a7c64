import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Verdict } from '../../record/index.js';
import { about, answer, api } from '../api/client.js';
import type { Game } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { keptReceipts } from '../browser/saved-games.js';
import { ActionButton } from '../ui/action-button.js';
import { Card } from '../ui/sections.js';
import { counted, listed } from '../../words/index.js';

interface Result {
  readonly verdict: Verdict;
  readonly receipts: number;
}

export function Verification({ game: { id } }: { game: Game }): VNode {
  const [result, setResult] = useState<Result | null>(null);

  async function verify(): Promise<void> {
    setResult(null);
    // Read first: a receipt for a later turn than the record's would look like a cut-off history.
    const receipts = keptReceipts(id);
    const json = await answer(api.GET('/games/{id}/record', { ...about(id), parseAs: 'text' }));
    const { readRecord, verifyRecord } = await import('../../record/index.js');
    setResult({ verdict: verifyRecord(readRecord(json), receipts), receipts: receipts.length });
  }

  return (
    <Card title="Were the dice fair?">
      <p class="quiet">
        The dice were sealed before the first roll. Your own browser can check every throw against that seal.
      </p>
      <ActionButton label="Verify" look="primary" onPress={verify} />
      {result && <Outcome {...result} />}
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

function Outcome({ verdict, receipts }: Result): VNode {
  if (verdict.outcome === 'invalid')
    return (
      <div class="notice bad" role="alert">
        <b>This record does not hold.</b>
        <p>
          Turn {verdict.finding.turn}: {verdict.finding.detail}
        </p>
        <p>Download the record and show it to whoever runs this server.</p>
      </div>
    );

  const turns = counted(verdict.state.nextTurn - 1, 'turn');
  const whole = verdict.outcome === 'valid';
  return (
    <div class={whole ? 'notice good' : 'notice'} role="alert">
      <b>{whole ? 'This game holds.' : 'This game holds so far.'}</b>
      <p>
        {whole
          ? `Every throw and move of its ${turns} is as it should be.`
          : `The moves of its ${turns} are right. The dice can be checked once it is over.`}
      </p>
      <p>
        {receipts > 0
          ? `It matches the ${counted(receipts, 'receipt')} that this browser kept of your rolls.`
          : 'This browser has no receipts of its own to compare.'}
      </p>
      {verdict.caveats.length > 0 && (
        <p>The dice were {listed(verdict.caveats)}, so they were not plain fair ones.</p>
      )}
    </div>
  );
}
