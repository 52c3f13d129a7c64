import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cutLabels, layOut } from '../../drawing/index.js';
import { ActionButton } from '../ui/action-button.js';
import { Button } from '../ui/button.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { BLANK } from './draft.js';
import { generateJumps } from './generator.js';
import { emptyCells, jumpsOfEachKind, laidOut, quizSize, repeatedLabels, strandedLabels } from './tasks.js';
import { undrawnIn } from './undrawn.js';
import type { Editor } from './use-editor.js';

const MOST_CELLS_NAMED = 6;

/** Makes a list of tasks a board to race on, and says which labels will not be met or seen whole. */
export function TaskTools({ draft, edit }: Editor): VNode | null {
  const { labels, jumps, size } = draft;
  const cut = useMemo(() => cutLabels(layOut(draft)), [labels, jumps, size, draft.columns]);
  const undrawn = useMemo(() => labels.filter(({ text }) => undrawnIn(text).length > 0), [labels]);
  if (labels.length === 0) return null;
  const [stranded, empty] = [strandedLabels(draft), emptyCells(draft).length];

  async function addJumps(): Promise<void> {
    const sized = { ...draft, size: quizSize(draft, BLANK.size) };
    const count = jumpsOfEachKind(sized.size);
    edit(laidOut({ ...sized, jumps: await generateJumps(sized, { snakes: count, ladders: count }) }));
  }

  return (
    <Card title={t('designer-tasks', { count: labels.length })}>
      {jumps.length === 0 && (
        <ActionButton label={t('designer-tasks-add-jumps')} look="primary" onPress={addJumps} />
      )}
      {stranded.length > 0 && (
        <div class="notice">
          <p>{t('designer-tasks-stranded', named(stranded))}</p>
          <Button label={t('designer-tasks-move')} look="small" once onPress={() => edit(laidOut(draft))} />
        </div>
      )}
      {jumps.length > 0 && empty > 0 && (
        <Button
          label={t('designer-tasks-repeat', { count: empty })}
          once
          onPress={() => edit({ labels: repeatedLabels(draft) })}
        />
      )}
      {jumps.length > 0 && empty + stranded.length === 0 && <p role="status">{t('designer-tasks-full')}</p>}
      {cut.length > 0 && <p class="quiet">{t('designer-tasks-cut', named(cut))}</p>}
      {undrawn.length > 0 && <p class="quiet">{t('picture-undrawn-cells', named(undrawn))}</p>}
    </Card>
  );
}

function named(labels: readonly { cell: number }[]): { count: number; cells: string[] } {
  const cells = labels.slice(0, MOST_CELLS_NAMED).map(({ cell }) => String(cell));
  const more = labels.length - cells.length;
  return {
    count: labels.length,
    cells: more > 0 ? [...cells, t('designer-more-cells', { count: more })] : cells,
  };
}
