import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

import type { Game } from '../api/types.js';
import { Dice } from '../board/dice.js';
import { serverNow } from '../browser/server-clock.js';
import { ActionButton } from '../ui/action-button.js';
import { Field } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { seatToRoll } from '../ui/this-screen.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { usePulse } from '../ui/use-pulse.js';
import { fewNames, nameAt, ownOutcome, waitingFor } from '../ui/words.js';
import { pauseEnd, type Table } from './table.js';
import type { Scene } from './use-playback.js';
import { useRoll } from './use-roll.js';

export function RollPanel({ table, scene }: { table: Table; scene: Scene }): VNode {
  const { game, hostToken } = table;
  const roll = useRoll(table);
  const { busy, error, run, clearError } = useAction();
  const [thrown, setThrown] = useState('');

  const seat = seatToRoll(game);
  const manual = game.dice.source === 'manual';
  const plays = game.yourSeats.some((own) => game.seats[own].status === 'playing');
  const ready = seat !== null && scene.acting === null && !busy;
  const absentGuests =
    hostToken && seat === null ? game.awaitedSeats.filter((other) => game.seats[other].kind === 'guest') : [];
  const lastTurn = scene.turns.at(-1);

  // In rounds, the turns of others must not wipe what is being typed.
  const turnInHand =
    seat !== null && game.round ? `${game.round} ${seat} ${game.seats[seat].turnsOwed}` : game.nextTurn;
  useLayoutEffect(() => {
    setThrown('');
    clearError();
  }, [turnInHand]);

  const rollFor = (roller: number): Promise<unknown> =>
    roll(roller, manual ? throwsIn(thrown, game.dice.count) : undefined);

  function submit(event: Event): void {
    event.preventDefault();
    if (ready) run(() => rollFor(seat));
  }

  return (
    <form class="stack" onSubmit={submit} onInput={clearError}>
      <Progress game={game} />
      {manual && (seat !== null || absentGuests.length > 0) && (
        <Field
          label={t('roll-real-dice')}
          placeholder="6 3"
          required
          value={thrown}
          onChange={setThrown}
          fault={error?.message}
        />
      )}
      <div class="throw">
        <Dice faces={scene.faces} tumbling={scene.tumbling} />
        {/* Never `disabled`, which would take the keyboard's focus away between turns. */}
        {plays && (
          <button class="primary large" aria-disabled={!ready}>
            {t('roll-button')}
          </button>
        )}
      </div>
      {!manual && <Trouble error={error} />}
      <div class="row on-behalf">
        {absentGuests.map((guest) => (
          <ActionButton
            key={guest}
            label={t('roll-for', { name: nameAt(game, guest) })}
            look="plain"
            question={t('roll-for-question', { name: nameAt(game, guest) })}
            onPress={() => rollFor(guest)}
          />
        ))}
      </div>
      <p class="latest">
        {lastTurn
          ? table.tell(lastTurn)
          : t('roll-aim', { goal: game.rules.winningCell, inRounds: Boolean(game.rules.turnsPerRound) })}
      </p>
    </form>
  );
}

/** The round, who is awaited if the headline does not say, and the clock. */
function Progress({ game }: { game: Game }): VNode | null {
  const seat = seatToRoll(game);
  const { round } = game;

  const parts = [
    round &&
      (seat === null
        ? t('roll-round', { round })
        : t('roll-round-owed', { round, turns: game.seats[seat].turnsOwed })),
    ownOutcome(game) && waitingFor(game),
    clockOf(game),
  ].filter(Boolean);
  const race = raceText(game);
  if (parts.length === 0) return null;
  return (
    <p class="progress">
      {parts.flatMap((part, index) => (index > 0 ? [' · ', part] : [part]))}
      {race && <span class="race">{race}</span>}
    </p>
  );
}

/** In rounds, someone at the goal has not won while another seat can get there in fewer turns. */
function raceText(game: Game): string | null {
  const leader = game.seats.find(({ status, place, canWin }) => status === 'finished' && !place && canWin);
  if (!leader) return null;
  const chasers = game.seats.filter((seat) => seat.canWin && seat !== leader);
  const names = fewNames(chasers.map(({ seat }) => nameAt(game, seat)));
  return t('roll-can-catch', { names, leader: nameAt(game, leader.seat) });
}

function clockOf(game: Game): VNode | string | null {
  const time = pauseEnd(game);
  if (time) return t('pausing-until', { time });
  if (game.dueAt) return <TimeLeft dueAt={game.dueAt} />;
  return game.deadline && game.awaitedSeats.length > 0 ? t('roll-clock-waits') : null;
}

function TimeLeft({ dueAt }: { dueAt: string }): VNode {
  usePulse(1000);
  const seconds = Math.floor((Date.parse(dueAt) - serverNow()) / 1000);
  return <span role="timer">{t(seconds > 0 ? 'roll-time-left' : 'roll-time-up', { seconds })}</span>;
}

/** The numbers that someone typed, as throws of so many dice each. */
function throwsIn(text: string, dice: number): number[][] {
  const faces = (text.match(/\d+/g) ?? []).map(Number);
  return Array.from({ length: Math.ceil(faces.length / dice) }, (_, n) =>
    faces.slice(n * dice, (n + 1) * dice),
  );
}
