import type { VNode } from 'preact';
import { drawPiece, MARKER_RADIUS, placePieces, type Layout, type Point } from '../../drawing/index.js';

/** A piece that is in the air between cells. */
export interface Mover extends Point {
  readonly seat: number;
}

interface Props {
  readonly layout: Layout;
  readonly pieces: readonly { readonly cell: number; readonly status: string }[];
  readonly currentSeat: number | null;
  readonly mover?: Mover | null;
}

const LIFTED_RADIUS = 1.4 * MARKER_RADIUS;

/** The pieces, for laying over a `BoardView`. */
export function Pieces({ layout, pieces, currentSeat, mover }: Props): VNode {
  const seats = pieces.flatMap(({ status }, seat) => (status === 'left' || status === 'open' ? [] : [seat]));
  const spots = placePieces(
    layout,
    seats.map((seat) => pieces[seat].cell),
  );
  return (
    <g>
      {seats.map((seat, index) => {
        const lifted = mover?.seat === seat;
        const alone = seats.every((other) => other === seat || pieces[other].cell !== pieces[seat].cell);
        const { x, y, radius } = lifted ? { ...mover, radius: LIFTED_RADIUS } : spots[index];
        return (
          <g
            key={seat}
            class={`piece${lifted ? ' lifted' : ''}${alone ? ' alone' : ''}`}
            style={{ transform: `translate(${x}px, ${y}px) scale(${radius / MARKER_RADIUS})` }}
          >
            {seat === currentSeat && !mover && <circle class="halo" r={1.45 * MARKER_RADIUS} />}
            <g dangerouslySetInnerHTML={{ __html: drawPiece(seat) }} />
          </g>
        );
      })}
    </g>
  );
}

/** A seat's piece, to stand beside its name. */
export function Marker({ seat }: { seat: number }): VNode {
  return (
    <svg
      class="marker"
      viewBox="-33 -33 66 66"
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: drawPiece(seat) }}
    />
  );
}
