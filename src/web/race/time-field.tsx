import type { VNode } from 'preact';
import { sayFault } from '../api/client.js';
import { Field } from '../ui/fields.js';
import { t } from '../ui/say.js';

interface Props {
  readonly name: 'startsAt' | 'endsAt';
  /** As the API has it. */
  readonly value: string | null;
  readonly onChange: (value: string | null) => void;
}

/** A time of the race, typed by this device's clock. */
export function TimeField({ name, value, onChange }: Props): VNode {
  return (
    <Field
      label={t('race-host-time', { name })}
      type="datetime-local"
      pointer={`/${name}`}
      advice={sayFault}
      value={value ? wallClock(new Date(value)) : ''}
      onChange={(typed) => onChange(Date.parse(typed) ? new Date(typed).toISOString() : null)}
    />
  );
}

function wallClock(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
