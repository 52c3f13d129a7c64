import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, sayFault } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { Choice, Form, Tick } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { useFields } from '../ui/use-fields.js';
import { BLANK, contentsOf, type Draft } from './draft.js';
import { NumberField } from './number-fields.js';
import { OutcomeNotice, type Outcome } from './outcome.js';
import type { Editor } from './use-editor.js';

const KINDS = ['easy', 'medium', 'hard', 'length'] as const;
const MOST_TURNS = 10_000;

/** Lays snakes and ladders around all else that the board has. */
export function Generator({ draft, edit }: Editor): VNode {
  const [{ kind, turns, keeps }, bind] = useFields<{
    kind: (typeof KINDS)[number];
    turns: string;
    keeps: boolean;
  }>({
    kind: 'medium',
    turns: '30',
    keeps: false,
  });
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function generate(): Promise<void> {
    const wish = kind === 'length' ? { targetMeanTurns: Number(turns) } : { difficulty: kind };
    const jumps = await generateJumps({ ...draft, jumps: keeps ? draft.jumps : [] }, wish);
    const [made, lost] = [jumps, keeps ? [] : draft.jumps].map((some) =>
      contentsOf({ ...BLANK, jumps: some }),
    );
    const summary = [
      made.length > 0 ? t('designer-generated', { contents: made }) : t('designer-generated-nothing'),
    ];
    if (lost.length > 0) summary.push(t('designer-generated-undo', { contents: lost }));
    setOutcome({ draft: edit({ jumps }), summary });
  }

  return (
    <Fold title={t('designer-generator')} card>
      {/* A new key clears a refusal that was about an earlier board. */}
      <Form
        key={JSON.stringify({ ...draft, jumps: undefined })}
        verb={t('designer-generate')}
        onSubmit={generate}
      >
        <div class="pair">
          <Choice
            label={t('designer-generate-kind')}
            {...bind('kind')}
            options={KINDS.map((kind) => [kind, t('designer-difficulty', { kind })])}
          />
          {kind === 'length' && (
            <NumberField
              label={t('designer-generate-turns')}
              max={MOST_TURNS}
              pointer="/targetMeanTurns"
              advice={sayFault}
              {...bind('turns')}
            />
          )}
        </div>
        <Tick
          label={t('designer-generate-keep')}
          hint={t('designer-generate-keep-hint')}
          {...bind('keeps')}
        />
      </Form>
      <OutcomeNotice outcome={outcome} draft={draft} />
    </Fold>
  );
}

/** The draft's jumps with new ones. */
export async function generateJumps(draft: Draft, wish: Schemas['BoardRecipe']): Promise<Draft['jumps']> {
  const body = { ...draft, ...wish, name: undefined, labels: undefined };
  return (await answer(api.POST('/boards/generate', { params: { query: { dryRun: true } }, body }))).jumps;
}
