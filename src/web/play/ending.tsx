import type { VNode } from 'preact';
import type { Game, Turn } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { pathTo } from '../browser/addresses.js';
import { ActionButton } from '../ui/action-button.js';
import { t } from '../ui/say.js';
import { nameAt } from '../ui/words.js';
import { Highlights } from './highlights.js';
import { enterRematch } from './rematch.js';
import { Surprise } from './surprise.js';
import type { Table } from './table.js';

/** The facts of a longer game are not worth the download. */
const MOST_TURNS_READ = 5000;

export function Ending({ table, lastTurn }: { table: Table; lastTurn: Turn | undefined }): VNode {
  const { game } = table;
  return (
    <>
      {game.winnerSeat !== null && (
        <div class="champion" aria-hidden="true">
          <svg viewBox="0 0 40 26">
            <path d="M5 24L2 6l10 8l8-12l8 12l10-8l-3 18z" />
          </svg>
          <Marker character={game.seats[game.winnerSeat].character} />
        </div>
      )}
      <p>
        {lastTurn && lastTurn.kind !== 'abort' && table.tell(lastTurn)} {whyItEnded(game, lastTurn)}
      </p>
      <Surprise game={game} />
      <Rematch {...table} />
      <Places game={game} />
      {game.nextTurn <= MOST_TURNS_READ && <Highlights game={game} />}
      <a class="button" href={pathTo(`/replay/${game.id}`)}>
        {t('ending-replay')}
      </a>
    </>
  );
}

function whyItEnded({ endReason, hostId, startedAt }: Game, lastTurn: Turn | undefined): string | null {
  switch (endReason) {
    case 'host':
      if (hostId === null) return t('ending-host-gone');
      return t(startedAt ? 'ending-stopped' : 'ending-called-off');
    case 'abandoned':
    case 'turn-limit':
      return t(`ending-${endReason}`);
    case 'last-seat':
      return lastTurn?.kind === 'roll' ? null : t('ending-last-seat');
    default:
      return null;
  }
}

/** The headline names the winner, so this is for a game with more places than one. */
function Places({ game }: { game: Game }): VNode | null {
  const placed = game.seats
    .flatMap(({ seat, place }) => (place === null ? [] : [{ seat, place }]))
    .sort((one, other) => one.place - other.place);
  if (placed.length < 2) return null;
  return (
    <ol class="places" aria-label={t('ending-places')}>
      {placed.map(({ seat, place }) => (
        <li>
          <b>{t('place-ordinal', { place })}</b> <Marker character={game.seats[seat].character} />{' '}
          <bdi>{nameAt(game, seat)}</bdi>
        </li>
      ))}
    </ol>
  );
}

function Rematch(table: Table): VNode | null {
  const { game, hostToken } = table;
  const takesPart = hostToken !== null || game.yourSeats.length > 0;
  if (takesPart && (game.rematchId || game.hostId))
    return (
      <ActionButton
        label={t(game.rematchId ? 'ending-enter-rematch' : 'ending-play-again')}
        look="primary large"
        onPress={async () => location.assign(pathTo(await enterRematch(table)))}
      />
    );
  if (game.rematchId)
    return (
      <a class="button" href={pathTo(`/play/${game.rematchId}`)}>
        {t('ending-watch-rematch')}
      </a>
    );
  return (
    <a class={takesPart ? 'button primary' : 'button'} href={pathTo('/')}>
      {t('ui-new-game')}
    </a>
  );
}
