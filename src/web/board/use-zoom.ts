import type { RefObject } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CELL, type Box, type Point } from '../../drawing/index.js';
import { mayAnimate } from '../browser/motion.js';

/** The side of a cell on the screen, in pixels. */
const CELL_PX = {
  /** Below this its number cannot be read. */
  legible: 24,
  /** From this on the whole board is clear enough to need no zoom. */
  clear: 48,
  /** From this on there is nothing more to see by zooming in. */
  closest: 96,
};
/** The share of the viewport, on each side, that a followed piece is kept out of. */
const MARGIN = 0.3;

export interface Zoom {
  /** For the element that scrolls. */
  readonly viewport: RefObject<HTMLElement | null>;
  /** 1 shows the whole board. */
  readonly factor: number;
  readonly pixelsPerUnit: number;
  readonly isOffered: boolean;
  /** Null at the limit. */
  readonly zoomIn: (() => void) | null;
  readonly zoomOut: (() => void) | null;
  /** Keeps a point of the drawing in view. One that is `moving` is followed with no easing. */
  readonly follow: (point: Point, moving: boolean) => void;
}

/** Zoom for a drawing of the size of `box`. With `startLegible`, it starts as close as its numbers need. */
export function useZoom(box: Box, startLegible: boolean): Zoom {
  const viewport = useRef<HTMLElement>(null);
  const followed = useRef<Point | null>(null);
  const centre = useRef<Point | null>(null);
  const width = useWidth(viewport);
  const [chosen, setChosen] = useState<number | null>(null);

  const wholeCellPx = (width / box.width) * CELL;
  const factorFor = (cellPx: number): number => 2 ** Math.max(0, Math.ceil(Math.log2(cellPx / wholeCellPx)));
  const isOffered = width > 0 && wholeCellPx < CELL_PX.clear;
  const closest = isOffered ? factorFor(CELL_PX.closest) : 1;
  const factor = Math.min(closest, chosen ?? (startLegible ? factorFor(CELL_PX.legible) : 1));

  /** Scrolls no further than it takes to put `point` at least `margin` from each edge. */
  function bringIn(point: Point, margin: number, behavior: ScrollBehavior): void {
    if (!viewport.current) return;
    const { scrollLeft, scrollTop, scrollWidth, clientWidth, clientHeight } = viewport.current;
    const scale = scrollWidth / box.width;
    const offset = (now: number, at: number, length: number): number =>
      Math.min(Math.max(now, at - (1 - margin) * length), at - margin * length);
    viewport.current.scrollTo({
      left: offset(scrollLeft, (point.x - box.x) * scale, clientWidth),
      top: offset(scrollTop, (point.y - box.y) * scale, clientHeight),
      behavior,
    });
  }

  function zoomTo(next: number): void {
    if (!viewport.current) return;
    const { scrollLeft, scrollTop, scrollWidth, clientWidth, clientHeight } = viewport.current;
    const scale = scrollWidth / box.width;
    centre.current = {
      x: box.x + (scrollLeft + clientWidth / 2) / scale,
      y: box.y + (scrollTop + clientHeight / 2) / scale,
    };
    setChosen(next);
  }

  useLayoutEffect(() => {
    const point = followed.current ?? centre.current;
    if (point) bringIn(point, 0.5, 'instant');
  }, [factor, width]);

  const follow = useCallback(
    (point: Point, moving: boolean) => {
      followed.current = point;
      bringIn(point, MARGIN, moving || !mayAnimate() ? 'instant' : 'smooth');
    },
    [box],
  );

  return {
    viewport,
    factor,
    pixelsPerUnit: (factor * width) / box.width,
    isOffered,
    zoomIn: factor < closest ? () => zoomTo(factor * 2) : null,
    zoomOut: factor > 1 ? () => zoomTo(factor / 2) : null,
    follow,
  };
}

/** 0 until the element has been laid out. */
function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = (): void => setWidth(measured.offsetWidth);
    measure();
    // Zooming resizes the element, which an observer may not do before the next frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(measured);
    return () => observer.disconnect();
  }, []);
  return width;
}
