import type { VNode } from 'preact';
import type { Game, Turn } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { pathTo } from '../browser/addresses.js';
import { ActionButton } from '../ui/action-button.js';
import { nameAt, ordinal, textOf } from '../ui/words.js';
import { enterRematch } from './rematch.js';
import type { Table } from './table.js';

export function Ending({ table, lastTurn }: { table: Table; lastTurn: Turn | undefined }): VNode {
  const { game } = table;
  return (
    <>
      <Places game={game} />
      <p>
        {lastTurn && lastTurn.kind !== 'abort' && textOf(lastTurn, game)} {whyItEnded(game, lastTurn)}
      </p>
      <Rematch {...table} />
      <a class="button" href={pathTo(`/replay/${game.id}${location.hash}`)}>
        Replay and check the dice
      </a>
    </>
  );
}

function whyItEnded({ endReason, hostId, startedAt }: Game, lastTurn: Turn | undefined): string | null {
  switch (endReason) {
    case 'host':
      if (hostId === null) return 'The host called it off, or deleted their account.';
      return startedAt ? 'The host stopped it.' : 'The host called it off before it started.';
    case 'abandoned':
      return 'Nobody is left to play it.';
    case 'turn-limit':
      return 'The game has had the most turns that one may have.';
    case 'last-seat':
      return lastTurn?.kind === 'roll' ? null : 'Nobody else is left to play.';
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
    <ol class="places" aria-label="Places">
      {placed.map(({ seat, place }) => (
        <li>
          <b>{ordinal(place)}</b> <Marker seat={seat} /> <span>{nameAt(game, seat)}</span>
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
        label={game.rematchId ? 'Go to the rematch' : 'Play again'}
        look="primary large"
        onPress={async () => location.assign(pathTo(await enterRematch(table)))}
      />
    );
  if (game.rematchId)
    return (
      <a class="button" href={pathTo(`/play/${game.rematchId}`)}>
        Watch the rematch
      </a>
    );
  return (
    <a class={takesPart ? 'button primary' : 'button'} href={pathTo('/')}>
      Start a new game
    </a>
  );
}
