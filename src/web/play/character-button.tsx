import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Marker } from '../board/pieces.js';
import { lazy } from '../ui/lazy.js';
import { t } from '../ui/say.js';
import { nameAt } from '../ui/words.js';
import type { SeatProps } from './table.js';

const CharacterPicker = lazy(async () => (await import('./character-picker.js')).CharacterPicker);

/** A seat's character, which is a button for whoever may pick another. */
export function CharacterButton({ table, seat }: SeatProps): VNode {
  const [picking, setPicking] = useState(false);
  const { game, hostToken } = table;
  const isHosts = hostToken !== null && (seat.kind === 'guest' || seat.kind === 'bot');
  const marker = <Marker character={seat.character} />;
  if (!isHosts && !game.yourSeats.includes(seat.seat)) return marker;

  const label = t('cheer-pick', { name: nameAt(game, seat.seat) });
  return (
    <>
      <button type="button" class="pick" aria-label={label} title={label} onClick={() => setPicking(true)}>
        {marker}
      </button>
      {picking && (
        <CharacterPicker table={table} seat={seat} title={label} onClose={() => setPicking(false)} />
      )}
    </>
  );
}
