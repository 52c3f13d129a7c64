import type { VNode } from 'preact';
import type { Schemas } from '../api/types.js';
import { deviceTimeZone } from '../browser/time-zone.js';
import { FaultNote, useFault } from '../ui/faults.js';
import { Choice, Tick } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';

/** A game's deadline. With 0 seconds there is none. */
export type Clock = Required<NonNullable<Schemas['Deadline']>>;

export const DAY = 86_400;
const DEADLINES = [0, 60, 3600, DAY, 3 * DAY, 7 * DAY];
const ON_MISS = ['roll', 'skip', 'forfeit'] as const;
const WEEK: Clock['restDays'] = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
];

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
          label={t(inRounds ? 'home-clock-round' : 'home-clock-turn')}
          value={seconds}
          options={DEADLINES.map((seconds) => [
            seconds,
            t(seconds ? 'home-clock-length' : 'home-clock-none', { seconds }),
          ])}
          onChange={(chosen) => onChange({ seconds: chosen })}
        />
        {seconds > 0 && (
          <Choice
            label={t('home-clock-miss')}
            value={onMiss}
            options={ON_MISS.map((onMiss) => [onMiss, t('home-clock-on-miss', { onMiss })])}
            onChange={(chosen) => onChange({ onMiss: chosen })}
          />
        )}
      </div>
      <FaultNote text={onMissFault && t('home-clock-miss-fault')} />
      {seconds > 0 && (
        <Fold title={t('home-rest-days')}>
          <p class="quiet">{t('home-rest-days-about', { zone: deviceTimeZone() })}</p>
          <div class="week">
            {WEEK.map((day) => (
              <Tick
                label={t(`weekday-${day}`)}
                value={restDays.includes(day)}
                onChange={(rests) => setRest(day, rests)}
              />
            ))}
          </div>
          <FaultNote text={restFault && t('home-rest-days-fault')} />
        </Fold>
      )}
    </div>
  );
}
