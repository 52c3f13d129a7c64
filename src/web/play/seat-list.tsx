import type { VNode } from 'preact';
import { counted } from '../../words/index.js';
import { answer, api } from '../api/client.js';
import type { Game, Seat } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { ActionButton } from '../ui/action-button.js';
import { Card } from '../ui/sections.js';
import { nameAt, ordinal } from '../ui/words.js';
import { aboutSeat, type Table } from './table.js';

export function SeatList(table: Table): VNode {
  const { game, hostToken } = table;
  const waiting = game.status === 'waiting';
  // A seat that nobody took is no player once the game has started.
  const seats = game.seats.filter(({ kind }) => waiting || kind !== 'open');
  if (game.endReason) seats.sort(byResult);

  return (
    <Card title="Players">
      <ul class="seats">
        {seats.map((seat) => (
          <li key={seat.seat} aria-current={game.awaitedSeats.includes(seat.seat)}>
            <Marker seat={seat.seat} />
            <span class="name">
              {nameAt(game, seat.seat)} {seat.kind === 'bot' && <span class="tag">computer</span>}
              {seat.autopilot && !game.endReason && <span class="tag">autopilot</span>}
            </span>
            <span class="quiet">{standing(game, seat)}</span>
            {waiting && hostToken && seat.kind !== 'open' && seat.playerId !== game.hostId && (
              <RemoveButton table={table} seat={seat.seat} />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function RemoveButton({ table: { game, hostToken, refresh }, seat }: { table: Table; seat: number }): VNode {
  const name = nameAt(game, seat);
  return (
    <ActionButton
      label="Remove"
      spokenLabel={`Remove ${name}`}
      look="plain danger"
      question={`Take ${name} out of this game? The seat will be open to anyone who has the game’s link.`}
      onPress={() =>
        answer(api.DELETE('/games/{id}/seats/{seat}', aboutSeat(game, seat, hostToken))).then(refresh)
      }
    />
  );
}

/** By place, then by how far they got. Those who left come last. */
function byResult(one: Seat, other: Seat): number {
  const rank = ({ place, status, cell }: Seat): number =>
    place ? 1e6 - place : status === 'left' ? -1 : cell;
  return rank(other) - rank(one);
}

function standing(game: Game, seat: Seat): string {
  if (seat.status === 'open') return 'free';
  if (seat.status === 'invited') return seat.mailStatus === 'failed' ? 'not reached' : 'invited';
  if (game.status === 'waiting') return 'ready';
  if (seat.status === 'left') return 'out of the game';
  if (seat.place) return seat.place === 1 ? 'winner' : `${ordinal(seat.place)} place`;
  if (seat.status === 'finished')
    return game.status === 'active' && seat.canWin ? 'at the goal, can still win' : 'at the goal';

  const where = seat.cell === 0 ? 'at the start' : `on ${seat.cell}`;
  return game.status === 'active' ? [where, ...prospects(game, seat)].join(', ') : where;
}

function prospects(game: Game, { seat, skipTurns, canWin }: Seat): string[] {
  const toPlay = game.awaitedSeats.includes(seat);
  const raceIsOn = game.winnerSeat === null && game.seats.some(({ status }) => status === 'finished');
  return [
    toPlay && (game.round ? 'yet to roll' : 'to play'),
    !toPlay && skipTurns > 0 && `misses ${counted(skipTurns, 'turn')}`,
    raceIsOn && (canWin ? 'can still win' : 'cannot win now'),
  ].filter((part) => typeof part === 'string');
}
