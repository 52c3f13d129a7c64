import type { VNode } from 'preact';

import type { Game, Seat } from '../api/types.js';
import { ActionButton } from '../ui/action-button.js';
import { t, words } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { nameAt } from '../ui/words.js';
import { CharacterButton } from './character-button.js';
import { clearSeat, type Table } from './table.js';

export function SeatList(table: Table): VNode {
  const { game, hostToken } = table;
  const waiting = game.status === 'waiting';
  // A seat that nobody took is no player once the game has started.
  const seats = game.seats.filter(({ kind }) => waiting || kind !== 'open');
  if (game.endReason) seats.sort(byResult);

  return (
    <Card title={t('seats-title')}>
      <ul class="seats">
        {seats.map((seat) => (
          <li key={seat.seat} aria-current={game.awaitedSeats.includes(seat.seat)}>
            <CharacterButton table={table} seat={seat} />
            <span class="name">
              <bdi>{nameAt(game, seat.seat)}</bdi>{' '}
              {seat.kind === 'bot' && <span class="tag">{t('seats-computer')}</span>}
              {seat.autopilot && !game.endReason && <span class="tag">{t('seats-autopilot')}</span>}
            </span>
            <span class="quiet">{notesOn(game, seat)}</span>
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
      label={t('ui-remove')}
      spokenLabel={t('seats-remove', { name })}
      look="plain danger"
      question={t('seats-remove-question', { name })}
      onPress={() => clearSeat(game, seat, hostToken).then(refresh)}
    />
  );
}

/** By place, then by how far they got. Those who left come last. */
function byResult(one: Seat, other: Seat): number {
  const rank = ({ place, status, cell }: Seat): number =>
    place ? 1e6 - place : status === 'left' ? -1 : cell;
  return rank(other) - rank(one);
}

function notesOn(game: Game, seat: Seat): string {
  const { status, place, cell, skipTurns, canWin } = seat;
  if (status === 'open') return t('seats-free');
  if (status === 'invited') return t(seat.mailStatus === 'failed' ? 'seats-not-reached' : 'seats-invited');
  if (game.status === 'waiting') return t('seats-ready');
  if (status === 'left') return t('seats-out', { why: seat.leftBecause ?? 'resigned' });
  if (place) return t(place === 1 ? 'seats-winner' : 'seats-placed', { place });

  const atGoal = status === 'finished';
  const notes = [t(atGoal ? 'seats-at-goal' : 'seats-on-cell', { cell })];
  if (game.status === 'active') {
    const raceIsOn = game.winnerSeat === null && game.seats.some((other) => other.status === 'finished');
    if (game.awaitedSeats.includes(seat.seat))
      notes.push(t(game.round ? 'seats-yet-to-roll' : 'seats-to-play'));
    else if (!atGoal && skipTurns > 0) notes.push(t('seats-misses', { turns: skipTurns }));
    if (atGoal ? canWin : raceIsOn) notes.push(t(canWin ? 'seats-can-win' : 'seats-cannot-win'));
  }
  return new Intl.ListFormat(words.locale, { type: 'unit', style: 'short' }).format(notes);
}
