import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawSvg, layOut, viewBox, type Point } from '../../drawing/index.js';
import type { BoardInput } from '../api/types.js';

interface Props {
  readonly board: BoardInput;
  /** Told of a click, in the drawing's units. */
  readonly onPoint?: (point: Point) => void;
  /** SVG to lay over the board, in the drawing's units. */
  readonly children?: ComponentChildren;
}

/** The service's own drawing. What moves lies in a second picture, so the board is painted once. */
export function BoardView({ board, onPoint, children }: Props): VNode {
  const { svg, box } = useMemo(() => ({ svg: drawSvg(board).svg, box: viewBox(layOut(board)) }), [board]);

  function click({ currentTarget, clientX, clientY }: MouseEvent): void {
    const toScreen = (currentTarget as SVGSVGElement).getScreenCTM();
    onPoint?.(new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse()));
  }

  return (
    <div class="board" style={{ '--shape': box.width / box.height }}>
      {/* The drawing is given no title or names, so it holds nobody's words. */}
      <div dangerouslySetInnerHTML={{ __html: svg }} />
      <svg
        class="overlay"
        viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
        aria-hidden="true"
        onClick={onPoint && click}
      >
        {children}
      </svg>
    </div>
  );
}
