import type { VNode } from 'preact';
import { Marker } from '../board/pieces.js';
import { t } from '../ui/say.js';
import { nameOf, pieceOf, type Standing } from './race.js';

/** As many as can be read on one big screen. */
const MOST_LISTED = 30;

/** The leaders, and the reader's own line wherever it is. */
export function Standings({ items, ownId }: { items: readonly Standing[]; ownId?: string }): VNode {
  const listed = items.filter(({ entrantId }, index) => index < MOST_LISTED || entrantId === ownId);
  return (
    <>
      <ol class="standings" aria-label={t('race-page-standings')}>
        {listed.map((item) => (
          <li key={item.entrantId} aria-current={item.entrantId === ownId || undefined}>
            <StandingLine {...item} />
          </li>
        ))}
      </ol>
      {items.length > listed.length && (
        <p class="more">{t('race-page-more', { count: items.length - listed.length })}</p>
      )}
    </>
  );
}

export function StandingLine({ entrantId, name, place, cell, finishedAt }: Standing): VNode {
  return (
    <>
      <b class="rank">{place}</b>
      <Marker character={pieceOf(entrantId)} />
      <bdi>{nameOf({ name })}</bdi>
      <span class={finishedAt ? 'cell at-goal' : 'cell'} aria-hidden="true">
        {finishedAt ? '✓' : cell}
      </span>
      <span class="unseen">{t('race-page-where', { finished: finishedAt !== null, cell })}</span>
    </>
  );
}
