import type { VNode } from 'preact';
import { standingOf } from '../../drawing/index.js';
import type { Game, Seat } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { Card } from '../ui/sections.js';
import { nameAt } from '../ui/words.js';

export function SeatList({ game }: { game: Game }): VNode {
  return (
    <Card title="Players">
      <ul class="seats">
        {game.seats.map((seat) => (
          <li aria-current={seat.seat === game.currentSeat}>
            <Marker seat={seat.seat} />
            <span class="name">
              <bdi>{nameAt(game, seat.seat)}</bdi> {seat.kind === 'bot' && <span class="tag">computer</span>}
              {seat.autopilot && <span class="tag">autopilot</span>}
            </span>
            <span class="quiet">{standing(game, seat)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function standing(game: Game, seat: Seat): string {
  if (seat.status === 'open') return 'free';
  if (seat.status === 'invited') return 'invited';
  return game.status === 'waiting' ? 'ready' : standingOf(seat, seat.seat === game.currentSeat);
}
