import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { drawSvg } from '../../drawing/index.js';
import { validateBoard } from '../../engine/index.js';
import { Tick } from '../ui/fields.js';
import { Page } from '../ui/page.js';
import { BoardSettings } from './board-settings.js';
import { Canvas } from './canvas.js';
import { cellsOf, useEditor } from './draft.js';
import { Finish } from './finish.js';
import { Generator } from './generator.js';
import { Importer } from './importer.js';
import { JumpList } from './jump-list.js';
import { Report, useAnalysis } from './report.js';

export function DesignerPage(): VNode {
  const editor = useEditor();
  const { draft } = editor;
  const [name, setName] = useState<string | null>(null);
  const [heat, setHeat] = useState(false);

  // The engine that the server checks with runs here too, so faults show at once.
  const faults = useMemo(() => {
    const checked = validateBoard(draft);
    return checked.ok ? [] : checked.faults;
  }, [draft]);
  const analysis = useAnalysis(faults.length === 0 ? draft : null);
  const title = name ?? draft.name ?? '';
  const sheet = useMemo(() => drawSvg(draft, { style: 'print', title }).svg, [draft, title]);

  return (
    <>
      <Page title="Design a board">
        <div class="workbench">
          <div class="stack easel">
            <Canvas
              editor={editor}
              faulty={faults.flatMap((fault) => cellsOf(draft, fault))}
              visits={heat ? analysis.value?.cellVisits : null}
            />
            <Tick
              label="Heat map"
              hint="Redder cells are stood on more often."
              value={heat}
              onChange={setHeat}
            />
          </div>
          <div class="stack">
            <Report faults={faults} analysis={analysis} />
            <JumpList {...editor} />
            <Generator {...editor} />
            <Importer {...editor} />
            <BoardSettings {...editor} />
            <Finish draft={draft} name={title} onName={setName} playable={faults.length === 0} />
          </div>
        </div>
      </Page>
      {/* The drawing escapes the title. */}
      <div class="printout" dangerouslySetInnerHTML={{ __html: sheet }} />
    </>
  );
}
