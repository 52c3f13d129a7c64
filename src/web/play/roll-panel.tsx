import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Layout } from '../../drawing/index.js';
import type { Game } from '../api/types.js';
import { Dice } from '../board/dice.js';
import { Marker } from '../board/pieces.js';
import { ActionButton } from '../ui/action-button.js';
import { Field } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { seatToRoll } from '../ui/this-screen.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { nameAt } from '../ui/words.js';
import { Progress } from './progress.js';
import { wakeSound } from './sound.js';
import type { Table } from './table.js';
import type { Scene } from './use-playback.js';
import { useRoll } from './use-roll.js';

interface Props {
  readonly table: Table;
  /** The game as it stands. A tap rolls in this, however far behind the scene is. */
  readonly game: Game;
  readonly labels: Layout['labels'];
  readonly scene: Scene;
  readonly skip: () => void;
}

export function RollPanel({ table, game, labels, scene, skip }: Props): VNode {
  const { hostToken } = table;
  const roll = useRoll({ ...table, game });
  const { busy, error, run, clearError } = useAction();
  const [thrown, setThrown] = useState('');

  const seat = seatToRoll(game);
  const manual = game.dice.source === 'manual';
  // The button must not give away a win that is still being acted out.
  const plays = game.yourSeats.some((own) => scene.game.seats[own].status === 'playing');
  const ready = seat !== null && !busy;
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

  function rollFor(roller: number): Promise<unknown> {
    wakeSound();
    skip();
    return roll(roller, manual ? throwsIn(thrown, game.dice.count) : undefined);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (ready) run(() => rollFor(seat));
    else if (!busy) skip();
  }

  return (
    <form class="stack" onSubmit={submit} onInput={clearError}>
      <Progress game={scene.game} />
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
      <StandingLabel labels={labels} scene={scene} />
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

/** A piece hides the label of its cell. This tells that of the piece at this screen, or for a watcher of any, that moved last. */
function StandingLabel({ labels, scene: { game, turns } }: Pick<Props, 'labels' | 'scene'>): VNode | null {
  const { seats, yourSeats } = game;
  const moved = turns.findLast(
    ({ seat }) => seat !== null && (yourSeats.length === 0 || yourSeats.includes(seat)),
  );
  const { cell, character } = seats[moved?.seat ?? yourSeats.at(0) ?? 0];
  if (labels.length === 0) return null;
  const text = labels.find((label) => label.cell === cell)?.text;
  return (
    <p class="standing-label">
      {text && <Marker character={character} />}
      <bdi>{text}</bdi>
    </p>
  );
}

/** The numbers that someone typed, as throws of so many dice each. */
function throwsIn(text: string, dice: number): number[][] {
  const faces = (text.match(/\d+/g) ?? []).map(Number);
  return Array.from({ length: Math.ceil(faces.length / dice) }, (_, n) =>
    faces.slice(n * dice, (n + 1) * dice),
  );
}
