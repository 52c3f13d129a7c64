import type { VNode } from 'preact';
import { duration } from '../../words/index.js';
import type { Schemas } from '../api/types.js';
import { FaultNote, useFault } from '../ui/faults.js';
import { Choice, Tick } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { dayName } from '../ui/terms.js';

/** A game's deadline. With 0 seconds there is none. */
export type Clock = Required<Schemas['Deadline']>;

export const DAY = 86_400;
const DEADLINES = [0, 60, 3600, DAY, 3 * DAY, 7 * DAY].map(
  (seconds) => [seconds, seconds ? duration(seconds) : 'No limit'] as const,
);
const ON_MISS: [Clock['onMiss'], string][] = [
  ['roll', 'Roll for them'],
  ['skip', 'Skip their turn'],
  ['forfeit', 'They are out'],
];
const WEEK: Clock['restDays'] = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
];

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

interface Props {
  readonly clock: Clock;
  readonly inRounds: boolean;
  readonly onChange: (changes: Partial<Clock>) => void;
}

export function ClockChoices({ clock, inRounds, onChange }: Props): VNode {
  const { seconds, onMiss, restDays } = clock;
  const onMissFault = useFault('/deadline/onMiss');
  const restFault = useFault('/deadline/restDays');
  const setRest = (day: string, rests: boolean): void =>
    onChange({ restDays: WEEK.filter((other) => (other === day ? rests : restDays.includes(other))) });

  return (
    <div class="part">
      <div class="pair">
        <Choice
          label={`Time for each ${inRounds ? 'round' : 'turn'}`}
          value={seconds}
          options={DEADLINES}
          onChange={(chosen) => onChange({ seconds: chosen })}
        />
        {seconds > 0 && (
          <Choice
            label="If someone runs out"
            value={onMiss}
            options={ON_MISS}
            onChange={(chosen) => onChange({ onMiss: chosen })}
          />
        )}
      </div>
      <FaultNote text={onMissFault && 'This board is played with real dice, so nobody can be rolled for.'} />
      {seconds > 0 && (
        <Fold title="Rest days">
          <p class="quiet">
            The clock stands still on these days, {deviceTimeZone().replaceAll('_', ' ')} time.
          </p>
          <div class="week">
            {WEEK.map((day) => (
              <Tick
                label={dayName(day)}
                value={restDays.includes(day)}
                onChange={(rests) => setRest(day, rests)}
              />
            ))}
          </div>
          <FaultNote text={restFault && 'Leave at least one day on which the clock runs.'} />
        </Fold>
      )}
    </div>
  );
}
