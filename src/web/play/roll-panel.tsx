import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted, duration } from '../../words/index.js';
import type { Game } from '../api/types.js';
import { Dice } from '../board/dice.js';
import { serverNow } from '../browser/server-clock.js';
import { ActionButton } from '../ui/action-button.js';
import { Field } from '../ui/fields.js';
import { seatToRoll } from '../ui/this-screen.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { usePulse } from '../ui/use-pulse.js';
import { fewNames, nameAt, ownOutcome, textOf, waitingFor } from '../ui/words.js';
import { pauseText } from './pause.js';
import type { Table } from './table.js';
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
          label="What did your dice show? Include any extra throws."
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
            Roll
          </button>
        )}
      </div>
      {!manual && <Trouble error={error} />}
      <div class="row on-behalf">
        {absentGuests.map((guest) => (
          <ActionButton
            key={guest}
            label={`Roll for ${nameAt(game, guest)}`}
            look="plain"
            question={`${nameAt(game, guest)} is not at this screen. Roll for them anyway? Everyone will see that you did.`}
            onPress={() => rollFor(guest)}
          />
        ))}
      </div>
      <p class="latest">{lastTurn ? textOf(lastTurn, game) : aimOf(game)}</p>
    </form>
  );
}

function aimOf({ rules: { winningCell, turnsPerRound } }: Game): string {
  return turnsPerRound
    ? `Whoever reaches ${winningCell} in the fewest turns wins.`
    : `The first to reach ${winningCell} wins.`;
}

/** The round, who is awaited if the headline does not say, and the clock. */
function Progress({ game }: { game: Game }): VNode | null {
  const seat = seatToRoll(game);
  const owed = seat === null ? '' : ` (${counted(game.seats[seat].turnsOwed, 'turn')})`;
  const parts = [
    game.round && `Round ${game.round}${owed}`,
    ownOutcome(game) && waitingFor(game),
    pauseText(game) ?? (game.dueAt && <TimeLeft dueAt={game.dueAt} />),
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
  return `${names} can still catch ${nameAt(game, leader.seat)}.`;
}

function TimeLeft({ dueAt }: { dueAt: string }): VNode {
  usePulse(1000);
  const seconds = Math.floor((Date.parse(dueAt) - serverNow()) / 1000);
  return <span role="timer">{seconds > 0 ? `${duration(seconds)} left` : 'Time is up'}</span>;
}

/** The numbers that someone typed, as throws of so many dice each. */
function throwsIn(text: string, dice: number): number[][] {
  const faces = (text.match(/\d+/g) ?? []).map(Number);
  return Array.from({ length: Math.ceil(faces.length / dice) }, (_, n) =>
    faces.slice(n * dice, (n + 1) * dice),
  );
}
