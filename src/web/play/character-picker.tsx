import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CHARACTERS, type Character } from '../../drawing/index.js';
import { answer, api } from '../api/client.js';
import { Marker } from '../board/pieces.js';
import { remember } from '../browser/storage.js';
import { Button } from '../ui/button.js';
import { t } from '../ui/say.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { aboutSeat, type SeatProps } from './table.js';

interface Props extends SeatProps {
  readonly title: string;
  readonly onClose: () => void;
}

export function CharacterPicker({ table, seat, title, onClose }: Props): VNode {
  const { game, token, hostToken, refresh } = table;
  const dialog = useRef<HTMLDialogElement>(null);
  const { error, run } = useAction();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function pick(character: Character): Promise<void> {
    const isHere = game.yourSeats.includes(seat.seat);
    const request = { ...aboutSeat(game, seat.seat, isHere ? token : hostToken), body: { character } };
    await answer(api.PATCH('/games/{id}/seats/{seat}', request)).finally(refresh);
    if (isHere) remember('character', character);
    dialog.current?.close();
  }

  return (
    <dialog ref={dialog} class="picker" aria-label={title} onClose={onClose}>
      <div class="stack">
        <h2>{title}</h2>
        <div class="characters">
          {CHARACTERS.map((character) => (
            <button
              type="button"
              aria-pressed={character === seat.character}
              disabled={
                character !== seat.character && game.seats.some((other) => other.character === character)
              }
              onClick={() => run(() => pick(character))}
            >
              <Marker character={character} />
              {t(`character-${character}`)}
            </button>
          ))}
        </div>
        <Trouble error={error} />
        <Button label={t('cheer-pick-close')} onPress={() => dialog.current?.close()} />
      </div>
    </dialog>
  );
}
