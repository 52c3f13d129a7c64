import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

import { about, answer, api } from '../api/client.js';

import { serverNow } from '../browser/server-clock.js';
import { pauseText } from '../ui/absences.js';
import { ActionButton } from '../ui/action-button.js';
import { Choice, Field, Form } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { pauseEnd } from '../ui/words.js';
import type { Table } from './table.js';

const DAY_SECONDS = 86_400;
const DAYS = [1, 2, 3, 5, 7, 10, 14, 21, 30];
const REASON_LENGTH = 100;
/** Our reading of the server's clock runs a little fast, which must not put the longest pause past its limit. */
const MARGIN_MS = 60_000;

/** For a game that has a clock or reminders to stop. */
export function PauseOptions(table: Table): VNode | null {
  const { game, hostToken } = table;
  const plays = game.yourSeats.some((seat) => game.seats[seat].status === 'playing');
  if (game.status !== 'active' || !(plays || hostToken)) return null;
  const until = pauseEnd(game);
  if (!until && !game.deadline && game.seats.every(({ kind }) => kind !== 'email')) return null;
  return (
    <Fold title={t(until ? 'pausing-title-paused' : 'pausing-title')} card>
      {until ? <Paused {...table} /> : <PauseForm {...table} />}
    </Fold>
  );
}

function PauseForm({ game, token, hostToken, refresh }: Table): VNode {
  const most = Math.floor((game.pauseSecondsLeft ?? 0) / DAY_SECONDS);
  const [chosen, setDays] = useState(3);
  const [reason, setReason] = useState('');
  const days = Math.min(chosen, most);
  if (most === 0) return <p>{t('pausing-used-up')}</p>;

  async function pause(): Promise<void> {
    const until = new Date(serverNow() + days * DAY_SECONDS * 1000 - MARGIN_MS).toISOString();
    const body = { until, reason: reason.trim() || undefined };
    await answer(api.POST('/games/{id}/pause', { ...about(game.id, hostToken ?? token), body }));
    await refresh();
  }

  return (
    <Form verb={t('pausing-start')} onSubmit={pause}>
      <p class="quiet">{t('pausing-about')}</p>
      <Choice
        label={t('pausing-how-long')}
        value={days}
        options={[...DAYS.filter((count) => count < most), most].map((count) => [
          count,
          t('pausing-length', { seconds: count * DAY_SECONDS }),
        ])}
        onChange={setDays}
      />
      <Field
        label={t('pausing-why')}
        pointer="/reason"
        maxLength={REASON_LENGTH}
        value={reason}
        onChange={setReason}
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
        {pauseText(game)} {t('pausing-may-roll')}
      </p>
      {mayEnd && (
        <ActionButton
          label={t('pausing-end')}
          question={t('pausing-end-question', { timed: deadline !== null })}
          onPress={() =>
            answer(api.DELETE('/games/{id}/pause', about(game.id, hostToken ?? token))).then(refresh)
          }
        />
      )}
    </>
  );
}
