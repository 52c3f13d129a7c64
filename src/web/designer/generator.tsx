import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import { Choice, Field, Form } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { draftOf, type Editor } from './draft.js';

const KINDS = [
  ['easy', 'Easy'],
  ['medium', 'Medium'],
  ['hard', 'Hard'],
  ['length', 'Of a set length'],
] as const;

export function Generator({ draft, edit }: Editor): VNode {
  const [kind, setKind] = useState<(typeof KINDS)[number][0]>('medium');
  const [turns, setTurns] = useState('30');

  async function generate(): Promise<void> {
    const wish = kind === 'length' ? { targetMeanTurns: Number(turns) } : { difficulty: kind };
    const { size, rules, dice } = draft;
    const request = { params: { query: { dryRun: true } }, body: { size, rules, dice, ...wish } };
    edit(draftOf(await answer(api.POST('/boards/generate', request))));
  }

  return (
    <Fold title="Make one for me" card>
      <Form verb="Generate" onSubmit={generate}>
        <div class="pair">
          <Choice label="Kind of board" value={kind} options={KINDS} onChange={setKind} />
          {kind === 'length' && (
            <Field
              label="Turns on average"
              type="number"
              required
              min={1}
              value={turns}
              onChange={setTurns}
            />
          )}
        </div>
      </Form>
    </Fold>
  );
}
