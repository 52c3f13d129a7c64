import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { crampedLabels, drawSvg, layOut, pushText, viewBox } from '../../drawing/index.js';
import { t } from '../ui/say.js';
import type { Draft } from './draft.js';

/** From this many times as wide as it is high, a board is larger on a sheet that lies on its side. */
const WIDE = 1.3;

/** All that is printed of the page: the board, the labels that are too small on it or have choices, and the cards. */
export function Printout({ board }: { board: Draft | null }): VNode {
  return <div class="printout">{board ? <Sheets board={board} /> : <p>{t('designer-print-faulty')}</p>}</div>;
}

function Sheets({ board }: { board: Draft }): VNode {
  const { svg, landscape, labels, deck } = useMemo(() => {
    const layout = layOut(board);
    const { width, height } = viewBox(layout);
    const landscape = width > WIDE * height;
    const { svg } = drawSvg(board, { style: 'print', title: board.name, landscape, cardsApart: true });
    const cramped = new Set(crampedLabels(layout).map(({ cell }) => cell));
    const labels = board.labels
      .filter(({ cell, choices }) => cramped.has(cell) || choices)
      .sort((a, b) => a.cell - b.cell);
    return { svg, landscape, labels, deck: layout.deck };
  }, [board]);

  return (
    <>
      {/* The drawing escapes the title and the labels. */}
      <div
        class={landscape ? 'board-page landscape' : 'board-page'}
        dangerouslySetInnerHTML={{ __html: svg }}
      />
      {labels.length > 0 && (
        <section>
          <h2>{t('designer-print-labels')}</h2>
          <ul class="printed-labels">
            {labels.map(({ cell, text, choices }) => (
              <li>
                <b>{cell}</b> <bdi>{text}</bdi> {choices && t('designer-print-choices', { choices })}
              </li>
            ))}
          </ul>
        </section>
      )}
      {deck.length > 0 && (
        <section>
          <h2>{t('designer-print-cards')}</h2>
          <p>{t('designer-print-cards-how')}</p>
          <ul class="printed-cards">
            {deck.map((card) => (
              <li>
                <p dir="auto">{card.text}</p>
                {(card.move ?? card.skipTurns) && <b>{pushText(card)}</b>}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
