import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import {
  drawPiece,
  PIECE_RADIUS,
  placePieces,
  type Character,
  type Layout,
  type Point,
  type Spot,
} from '../../drawing/index.js';
import { StageContext, type Crowd } from './stage.js';

/** A piece that is in the air between cells. */
export interface Mover extends Point {
  readonly seat: number;
}

interface Piece {
  readonly cell: number;
  readonly status: string;
  readonly character: Character;
}

interface Props {
  readonly layout: Layout;
  readonly pieces: readonly Piece[];
  readonly currentSeat: number | null;
  readonly mover?: Mover | null;
}

const LIFTED_RADIUS = 1.4 * PIECE_RADIUS;

/** The pieces, for laying over a `BoardView`, which follows the one in turn. */
export function Pieces({ layout, pieces, currentSeat, mover }: Props): VNode {
  const seats = pieces.flatMap(({ status }, seat) => (status === 'left' || status === 'open' ? [] : [seat]));
  const cells = seats.map((seat) => pieces[seat].cell);
  const characters = seats.map((seat) => pieces[seat].character);
  const spots = placePieces(layout, cells);
  const stage = useContext(StageContext);

  // With nobody to play, the piece that is furthest ahead is the one to look at.
  const inTurn = seats.findIndex((seat) => seat === currentSeat);
  const followed = mover ?? spots.at(inTurn >= 0 ? inTurn : cells.indexOf(Math.max(...cells)));
  useLayoutEffect(() => {
    if (followed) stage?.follow(followed, Boolean(mover));
  }, [stage, followed?.x, followed?.y]);
  useLayoutEffect(
    () => stage?.showCrowds(crowdsOf(characters, cells, spots)),
    [stage, layout, characters.join(), cells.join()],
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
            style={{ transform: `translate(${x}px, ${y}px) scale(${radius / PIECE_RADIUS})` }}
          >
            {seat === currentSeat && !mover && <circle class="halo" r={1.45 * PIECE_RADIUS} />}
            <Figure character={characters[index]} />
          </g>
        );
      })}
    </g>
  );
}

function crowdsOf(
  characters: readonly Character[],
  cells: readonly number[],
  spots: readonly Spot[],
): Crowd[] {
  return [...new Set(cells)]
    .sort((a, b) => b - a)
    .map((cell) => ({
      cell,
      characters: characters.filter((_, index) => cells[index] === cell),
      radius: spots[cells.indexOf(cell)].radius,
    }))
    .filter((crowd) => crowd.characters.length > 1);
}

/** A seat's piece, to stand beside its name. */
export function Marker({ character }: { character: Character }): VNode {
  return (
    <svg class="marker" viewBox="-33 -33 66 66" aria-hidden="true">
      <Figure character={character} />
    </svg>
  );
}

/** Drawn once, since the page is rendered on each frame while a piece moves. */
function Figure({ character }: { character: Character }): VNode {
  const markup = useMemo(() => drawPiece(character), [character]);
  return <g data-character={character} dangerouslySetInnerHTML={{ __html: markup }} />;
}
