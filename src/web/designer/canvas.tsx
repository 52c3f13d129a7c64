import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellAt, cellBox, layOut, type Point } from '../../drawing/index.js';
import { BoardView } from '../board/board-view.js';
import { Button } from '../ui/button.js';
import { t } from '../ui/say.js';
import type { Editor } from './use-editor.js';

/** Pieces wait longest just before the goal. A curve keeps that from washing out the rest. */
const HEAT_CURVE = 0.7;

interface Props {
  readonly editor: Editor;
  readonly faulty: readonly number[];
  /** By cell, for the heat map. */
  readonly visits: readonly number[] | null | undefined;
  /** The cell that was tapped first. */
  readonly from: number | null;
  readonly setFrom: (cell: number | null) => void;
  readonly onEdit: (cell: number) => void;
}

/** The board, to be clicked on: once where a jump starts, once where it ends. */
export function Canvas({
  editor: { draft, edit, undo },
  faulty,
  visits,
  from,
  setFrom,
  onEdit,
}: Props): VNode {
  // The name is not drawn here, so typing it need not draw the board again.
  const board = useMemo(() => draft, [JSON.stringify({ ...draft, name: undefined })]);
  const layout = useMemo(() => layOut(board), [board]);
  const existing = draft.jumps.findLast((jump) => jump.from === from);

  function choose(point: Point): void {
    const cell = cellAt(layout, point) || null;
    if (from === null || cell === null) return setFrom(cell);
    setFrom(null);
    if (cell !== from) edit({ jumps: [...draft.jumps, { from, to: cell }] });
  }

  function editCell(cell: number): void {
    setFrom(null);
    onEdit(cell);
  }

  const cells = Array.from({ length: layout.size }, (_, index) => index + 1);
  // The goal is left out of the scale: every game ends there.
  const hottest = Math.max(...(visits ?? []).slice(1, layout.goal)) || 1;
  return (
    <>
      <div class="toolbar">
        <p role="status">{from === null ? t('designer-tap') : t('designer-tap-end', { from })}</p>
        {existing && (
          <Button
            label={t('designer-remove')}
            look="small"
            once
            onPress={() => edit({ jumps: draft.jumps.filter((jump) => jump !== existing) })}
          />
        )}
        {from === null ? (
          <button class="small" aria-disabled={!undo} onClick={() => undo?.()}>
            {t('designer-undo')}
          </button>
        ) : (
          <Button label={t('designer-edit')} look="small" onPress={() => editCell(from)} />
        )}
      </div>
      <BoardView board={board} onPoint={choose}>
        {visits &&
          cells
            .slice(0, layout.goal - 1)
            .map((cell) => (
              <rect
                class="heat"
                {...cellBox(layout, cell)}
                opacity={0.9 * ((visits[cell] ?? 0) / hottest) ** HEAT_CURVE}
              />
            ))}
        {cells
          .filter((cell) => faulty.includes(cell))
          .map((cell) => (
            <rect class="faulty" data-cell={cell} {...cellBox(layout, cell)} rx="10" />
          ))}
        {from !== null && <rect class="chosen" {...cellBox(layout, from)} rx="10" />}
      </BoardView>
    </>
  );
}
