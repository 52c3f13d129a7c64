import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../words/index.js';
import { about, answer, api } from '../api/client.js';
import type { Game } from '../api/types.js';
import { serverNow } from '../browser/server-clock.js';
import { ActionButton } from '../ui/action-button.js';
import { Choice, Form } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { dayAndTime, nameAt } from '../ui/words.js';
import type { Table } from './table.js';

const DAY_MS = 86_400_000;
const PLAYERS_DAYS = [1, 2, 3, 5, 7, 10, 14];
const HOSTS_DAYS = [...PLAYERS_DAYS, 21, 30, 60];
/** Our reading of the server's clock runs a little fast, which must not put the longest pause past its limit. */
const MARGIN_MS = 60_000;

export function pauseText({ pausedUntil }: Game): string | null {
  return pausedUntil && Date.parse(pausedUntil) > serverNow()
    ? `Clock paused until ${dayAndTime(pausedUntil)}`
    : null;
}

/** For a game that has a clock or reminders to stop. */
export function PauseOptions(table: Table): VNode | null {
  const { game, hostToken } = table;
  const plays = game.yourSeats.some((seat) => game.seats[seat].status === 'playing');
  if (game.status !== 'active' || !(plays || hostToken)) return null;
  const paused = pauseText(game) !== null;
  if (!paused && !game.deadline && game.seats.every(({ kind }) => kind !== 'email')) return null;
  return (
    <Fold title={paused ? 'The clock is paused' : 'Pause the clock'} card>
      {paused ? <Paused {...table} /> : <PauseForm {...table} />}
    </Fold>
  );
}

function PauseForm({ game, token, hostToken, refresh }: Table): VNode {
  const [days, setDays] = useState(3);

  async function pause(): Promise<void> {
    const until = new Date(serverNow() + days * DAY_MS - MARGIN_MS).toISOString();
    await answer(api.POST('/games/{id}/pause', { ...about(game.id, hostToken ?? token), body: { until } }));
    await refresh();
  }

  return (
    <Form verb="Pause" onSubmit={pause}>
      <p class="quiet">
        Going away? During a pause nobody runs out of time or is reminded, and anyone can still roll. Everyone
        is told.
      </p>
      <Choice
        label="For how long"
        value={days}
        options={(hostToken ? HOSTS_DAYS : PLAYERS_DAYS).map((count) => [count, counted(count, 'day')])}
        onChange={setDays}
      />
    </Form>
  );
}

function Paused({ game, token, hostToken, refresh }: Table): VNode {
  const { pausedBy, yourSeats, deadline } = game;
  const mayEnd = hostToken !== null || (pausedBy !== null && yourSeats.includes(pausedBy));
  return (
    <>
      <p>
        {pauseText(game)}, by {pausedBy === null ? 'the host' : nameAt(game, pausedBy)}. Anyone can still
        roll.
      </p>
      {mayEnd && (
        <ActionButton
          label="End the pause"
          question={`End the pause now?${deadline ? ' Whoever has to roll gets the full time again.' : ''}`}
          onPress={() =>
            answer(api.DELETE('/games/{id}/pause', about(game.id, hostToken ?? token))).then(refresh)
          }
        />
      )}
    </>
  );
}
