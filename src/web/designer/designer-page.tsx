import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { LIMITS, validateBoard } from '../../engine/index.js';
import { isolated } from '../../words/index.js';
import { readBoard } from '../api/boards.js';
import { refusedAs } from '../api/client.js';
import { currentSession, signOutIfUnknown } from '../browser/session.js';
import { LinkButton } from '../ui/button.js';
import { Tick } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { BoardSettings, RulesAndDice } from './board-settings.js';
import { Canvas } from './canvas.js';
import { CellEditor } from './cell-editor.js';
import { CellList } from './cell-list.js';
import { Deck } from './deck.js';
import { cellsOf, draftOf, oneLine, type Draft } from './draft.js';
import { FaultBar } from './fault-bar.js';
import { Finish } from './finish.js';
import { Generator } from './generator.js';
import { Importer } from './importer.js';
import { JumpList } from './jump-list.js';
import { MyBoardList } from './my-boards.js';
import { Printout } from './printout.js';
import { Report, useAnalysis } from './report.js';
import { TaskTools } from './task-tools.js';
import { lengthFault } from './text-box.js';
import { useEditor } from './use-editor.js';
import { useMyBoards } from './use-my-boards.js';
import { currentWork, newWork, type Work } from './work.js';

/** Opens the stored board that `?board=` names, or else the work that was in hand. */
export function DesignerPage(): VNode {
  const first = useLoad(async () => {
    const id = new URLSearchParams(location.search).get('board');
    if (!id) return currentWork();
    // Only its owner's token gets a board with its answers.
    const board = await readBoard(id, currentSession()?.token).catch(signOutIfUnknown);
    return newWork(draftOf(board), board.id);
  });
  if (first.value) return <Designer first={first.value} />;
  if (!refusedAs(first.error, 'not-found'))
    return (
      <Page title={t('designer-fetching')} narrow>
        <Loading load={first} />
      </Page>
    );
  return (
    <Page title={t('designer-no-board')} narrow>
      <p>{t('designer-no-board-why')}</p>
      <LinkButton label={t('designer-title')} path="/design" />
    </Page>
  );
}

function Designer({ first }: { first: Work }): VNode {
  const editor = useEditor(first);
  const { draft } = editor;
  const [session, setSession] = useState(currentSession);
  const boards = useMyBoards(session);
  const [heat, setHeat] = useState(false);
  const [chosen, setChosen] = useState<number | null>(null);
  useEffect(() => setChosen(null), [draft]);
  const [open, setOpen] = useState<{ cell: number; pasted?: string } | null>(null);
  const setOpenCell = (cell: number): void => setOpen({ cell });
  const [printed, printStored] = usePrinting();

  // The engine that the server checks with runs here too, so faults show at once.
  const faults = useMemo(() => {
    const checked = validateBoard(draft);
    return checked.ok ? [] : checked.faults;
  }, [draft]);
  const isFaulty = faults.length > 0;
  const analysis = useAnalysis(isFaulty ? null : draft);

  function pasteOn(cell: number, pasted: string): void {
    if (lengthFault(pasted, LIMITS.labelText)) return setOpen({ cell, pasted });
    const label = { ...draft.labels.find((other) => other.cell === cell), cell, text: oneLine(pasted) };
    editor.edit({ labels: [...draft.labels.filter((other) => other.cell !== cell), label] });
  }

  return (
    <>
      <Page
        title={t('designer-title')}
        aside={draft.name && <p class="quiet board-name">{isolated(draft.name)}</p>}
      >
        <div class="workbench">
          <div class="stack easel">
            <Canvas
              editor={editor}
              faulty={faults.flatMap((fault) => cellsOf(draft, fault))}
              visits={heat ? analysis.value?.cellVisits : null}
              from={chosen}
              setFrom={setChosen}
              onEdit={setOpenCell}
            />
            <Tick label={t('designer-heat')} hint={t('designer-heat-hint')} value={heat} onChange={setHeat} />
          </div>
          <div class="stack">
            <Importer
              editor={editor}
              onText={chosen === null ? undefined : (text): void => pasteOn(chosen, text)}
            />
            <TaskTools {...editor} />
            <Finish
              editor={editor}
              boards={boards}
              isFaulty={isFaulty}
              session={session}
              onSignedIn={setSession}
            />
            <MyBoardList editor={editor} boards={boards} onPrint={printStored} />
            <Report draft={draft} isFaulty={isFaulty} analysis={analysis} />
            <JumpList {...editor} />
            <CellList draft={draft} onEdit={setOpenCell} />
            <Deck {...editor} />
            <Generator {...editor} />
            <BoardSettings {...editor} />
            <RulesAndDice {...editor} />
          </div>
        </div>
        <FaultBar editor={editor} faults={faults} />
        {open && <CellEditor editor={editor} {...open} onClose={() => setOpen(null)} />}
      </Page>
      <Printout board={printed ?? (isFaulty ? null : draft)} />
    </>
  );
}

/** A board that is being printed in place of the draft. It is printed once it has been laid out. */
function usePrinting(): [Draft | null, (board: Draft) => void] {
  const [board, setBoard] = useState<Draft | null>(null);
  useEffect(() => {
    if (!board) return;
    addEventListener('afterprint', () => setBoard(null), { once: true });
    print();
  }, [board]);
  return [board, setBoard];
}
