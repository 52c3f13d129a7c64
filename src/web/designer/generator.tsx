import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../words/index.js';
import { answer, api } from '../api/client.js';
import { Choice, Field, Form, Tick } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { BLANK, contentsOf, type Draft } from './draft.js';
import { OutcomeNotice, type Outcome } from './outcome.js';
import type { Editor } from './use-editor.js';
import { reword } from './wording.js';

const KINDS = [
  ['easy', 'Easy'],
  ['medium', 'Medium'],
  ['hard', 'Hard'],
  ['length', 'Of a set length'],
] as const;
const MOST_TURNS = 10_000;

/** Lays snakes and ladders around all else that the board has. */
export function Generator({ draft, edit }: Editor): VNode {
  const [kind, setKind] = useState<(typeof KINDS)[number][0]>('medium');
  const [turns, setTurns] = useState('30');
  const [keeps, setKeeps] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function generate(): Promise<void> {
    const wish = kind === 'length' ? { targetMeanTurns: Number(turns) } : { difficulty: kind };
    const body = { ...draft, ...wish, name: undefined, jumps: keeps ? draft.jumps : [] };
    const request = api.POST('/boards/generate', { params: { query: { dryRun: true } }, body });
    const { jumps } = await answer(request).catch(reword);
    const replaced =
      keeps || draft.jumps.length === 0 ? '' : ` Undo brings back the ${jumpsIn(draft.jumps)} that it had.`;
    setOutcome({
      draft: edit({ jumps }),
      summary: `The board now has ${jumpsIn(jumps) || 'no jumps'}.${replaced}`,
    });
  }

  return (
    <Fold title="Make one for me" card>
      {/* A new key clears a refusal that was about an earlier board. */}
      <Form key={JSON.stringify({ ...draft, jumps: undefined })} verb="Generate" onSubmit={generate}>
        <div class="pair">
          <Choice label="Kind of board" value={kind} options={KINDS} onChange={setKind} />
          {kind === 'length' && (
            <Field
              label="Turns on average"
              type="number"
              required
              min={1}
              max={MOST_TURNS}
              pointer="/targetMeanTurns"
              advice={({ detail }) => detail}
              value={turns}
              onChange={setTurns}
            />
          )}
        </div>
        <Tick
          label="Keep my snakes and ladders"
          hint="Labels, special cells, cards and settings always stay."
          value={keeps}
          onChange={setKeeps}
        />
      </Form>
      <OutcomeNotice outcome={outcome} draft={draft} />
    </Fold>
  );
}

function jumpsIn(jumps: Draft['jumps']): string {
  return listed(contentsOf({ ...BLANK, jumps }));
}
