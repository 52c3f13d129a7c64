import type { VNode } from 'preact';
import { cellBox, drawPiece, PIECE_RADIUS, pieceSpots, type Layout } from '../../drawing/index.js';
import { nameOf, pieceOf, type Standing } from './race.js';

/** More pieces than these would be specks, so a number stands for the rest. */
const MOST_DRAWN = { inCell: 2, atStart: 14 };
const TAG_LETTERS = 6;

/** Every entrant, for laying over a `BoardView`. A cell is tagged with the name of who is there, or with how many are. */
export function RacePieces({ layout, items }: { layout: Layout; items: readonly Standing[] }): VNode {
  const crowds = new Map<number, Standing[]>();
  for (const item of items) crowds.set(item.cell, [...(crowds.get(item.cell) ?? []), item]);
  const pieces = [...crowds].flatMap(([cell, crowd]) => {
    const drawn = crowd.slice(0, cell === 0 ? MOST_DRAWN.atStart : MOST_DRAWN.inCell);
    return pieceSpots(layout, cell, drawn.length).map((spot, index) => ({
      ...spot,
      id: drawn[index].entrantId,
    }));
  });
  // A piece that changed its place among its siblings would jump to its cell, and not glide.
  pieces.sort((one, other) => one.id.localeCompare(other.id));

  return (
    <>
      <g>
        {pieces.map(({ id, x, y, radius }) => (
          <g
            key={id}
            class="piece"
            style={{ transform: `translate(${x}px, ${y}px) scale(${radius / PIECE_RADIUS})` }}
            dangerouslySetInnerHTML={{ __html: drawPiece(pieceOf(id)) }}
          />
        ))}
      </g>
      {[...crowds].map(([cell, crowd]) => {
        const { x, y, width, height } = cellBox(layout, cell);
        return (
          cell > 0 && (
            <text key={cell} class="name-tag" x={x + width / 2} y={y + height + 6}>
              {crowd.length > 1 ? `×${crowd.length}` : shortened(nameOf(crowd[0]))}
            </text>
          )
        );
      })}
    </>
  );
}

function shortened(name: string): string {
  return (name.match(/\P{M}\p{M}*/gu) ?? []).slice(0, TAG_LETTERS).join('');
}
