import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { drawSvg, layOut, viewBox, type Point } from '../../drawing/index.js';
import type { BoardInput } from '../api/types.js';
import { t } from '../ui/say.js';
import { Marker } from './pieces.js';
import { StageContext, type Crowd } from './stage.js';
import { useZoom, type Zoom } from './use-zoom.js';

/** A piece with a smaller radius than this, in pixels, is a dot that cannot be told from another. */
const LEGIBLE_PIECE_PX = 7;

interface Props {
  readonly board: BoardInput;
  /** Told of a click, in the drawing's units. */
  readonly onPoint?: (point: Point) => void;
  /** Buttons to stand beside those that zoom. */
  readonly tools?: ComponentChildren;
  /** SVG to lay over the board, in the drawing's units. */
  readonly children?: ComponentChildren;
}

/** The service's own drawing. What moves lies in a second picture, so the board is painted once. */
export function BoardView({ board, onPoint, tools, children }: Props): VNode {
  const { svg, box } = useMemo(() => ({ svg: drawSvg(board).svg, box: viewBox(layOut(board)) }), [board]);
  // Null while no `Pieces` lie on the board. A board with none has nothing to follow, so it starts whole.
  const [crowds, showCrowds] = useState<readonly Crowd[] | null>(null);
  const zoom = useZoom(box, crowds !== null);
  const stage = useMemo(() => ({ follow: zoom.follow, showCrowds }), [zoom.follow]);
  const zoomed = zoom.factor > 1;

  function click({ currentTarget, clientX, clientY }: MouseEvent): void {
    const toScreen = (currentTarget as SVGSVGElement).getScreenCTM();
    onPoint?.(new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse()));
  }

  return (
    <div class="board" style={{ '--shape': box.width / box.height, '--zoom': zoom.factor }}>
      <figure
        ref={zoom.viewport}
        class={zoomed ? 'viewport zoomed' : 'viewport'}
        aria-label={zoomed ? t('table-zoomed') : undefined}
        tabIndex={zoomed ? 0 : undefined}
      >
        <div class="layers">
          {/* The drawing is given no title or names, and it escapes the board's labels. */}
          <div class="drawing" dangerouslySetInnerHTML={{ __html: svg }} />
          <svg
            class="overlay"
            viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
            aria-hidden="true"
            onClick={onPoint && click}
          >
            <StageContext.Provider value={stage}>{children}</StageContext.Provider>
          </svg>
        </div>
      </figure>
      <div class="board-tools">
        <Crowds
          crowds={(crowds ?? []).filter(({ radius }) => radius * zoom.pixelsPerUnit < LEGIBLE_PIECE_PX)}
        />
        {tools}
        {zoom.isOffered && <ZoomButtons {...zoom} />}
      </div>
    </div>
  );
}

/** Shows at full size the pieces that are too small on the board. The list of players tells the same in words. */
function Crowds({ crowds }: { crowds: readonly Crowd[] }): VNode {
  return (
    <ul class="crowds" aria-hidden="true">
      {crowds.map(({ cell, characters }) => (
        <li key={cell}>
          <span>{t('table-crowd', { cell })}</span>
          {characters.map((character) => (
            <Marker key={character} character={character} />
          ))}
        </li>
      ))}
    </ul>
  );
}

function ZoomButtons({ zoomIn, zoomOut }: Zoom): VNode {
  return (
    <>
      <button
        type="button"
        aria-label={t('table-zoom-out')}
        aria-disabled={!zoomOut}
        onClick={() => zoomOut?.()}
      >
        <Magnifier sign="M7 10h6" />
      </button>
      <button
        type="button"
        aria-label={t('table-zoom-in')}
        aria-disabled={!zoomIn}
        onClick={() => zoomIn?.()}
      >
        <Magnifier sign="M7 10h6M10 7v6" />
      </button>
    </>
  );
}

function Magnifier({ sign }: { sign: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="10" cy="10" r="7" />
      <path d={`M15 15l6 6${sign}`} />
    </svg>
  );
}
