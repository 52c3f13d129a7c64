import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dice } from '../board/dice.js';
import { Field } from '../ui/fields.js';
import { Trouble } from '../ui/trouble.js';
import { isMyTurn } from '../ui/words.js';
import { duration } from '../../words/index.js';
import type { Table } from './table.js';
import type { Scene } from './use-playback.js';
import { useRoll } from './use-roll.js';

export function RollPanel({ table, scene }: { table: Table; scene: Scene }): VNode {
  const { game } = table;
  const { busy, error, roll } = useRoll(table);
  const [thrown, setThrown] = useState('');
  useEffect(() => setThrown(''), [game.nextTurn]);

  const manual = game.dice.source === 'manual';
  const plays = game.yourSeats.some((seat) => game.seats[seat].status === 'playing');
  const ready = isMyTurn(game) && scene.acting === null && !busy;

  function submit(event: Event): void {
    event.preventDefault();
    if (ready) roll(manual ? throwsIn(thrown, game.dice.count) : undefined);
  }

  return (
    <form class="stack" onSubmit={submit}>
      {game.dueAt && <TimeLeft dueAt={game.dueAt} />}
      {manual && isMyTurn(game) && (
        <Field
          label="What did your dice show? Include any extra throws."
          placeholder="6 3"
          required
          value={thrown}
          onChange={setThrown}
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
      <Trouble error={error} />
      <p class="latest">{scene.turns.at(-1)?.text ?? `The first to reach ${game.rules.winningCell} wins.`}</p>
    </form>
  );
}

function TimeLeft({ dueAt }: { dueAt: string }): VNode {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((Date.parse(dueAt) - Date.now()) / 1000);
  return (
    <p class="time-left" role="timer">
      {seconds > 0 ? `${duration(seconds)} left` : 'Time is up'}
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
