import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Trouble } from './trouble.js';
import { useAction } from './use-action.js';

interface Control<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface FieldProps extends Control<string> {
  readonly type?: 'text' | 'email' | 'number';
  readonly required?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly maxLength?: number;
  readonly autocomplete?: string;
  readonly placeholder?: string;
}

export const NAME_LENGTH = 40;

export function Field({ label, onChange, type = 'text', ...input }: FieldProps): VNode {
  // Preact's types want one literal type for each input; these three take the same attributes.
  const literalType = type as 'text';
  return (
    <label class="field">
      <span>{label}</span>
      <input
        autocomplete="off"
        {...input}
        type={literalType}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Choice<Value extends string | number>(
  props: Control<Value> & { options: readonly (readonly [Value, string])[] },
): VNode {
  const { label, value, onChange, options } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option value={option}>{text}</option>
        ))}
      </select>
    </div>
  );
}

export function Tick({ label, hint, value, onChange }: Control<boolean> & { hint?: string }): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface FormProps {
  /** The words on its button. */
  readonly verb: string;
  readonly primary?: boolean;
  readonly onSubmit: () => Promise<unknown>;
  readonly children?: ComponentChildren;
}

/** A form that is sent once at a time, and says why when that fails. */
export function Form({ verb, primary, onSubmit, children }: FormProps): VNode {
  const { busy, error, run } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(onSubmit);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Trouble error={error} />
      <button class={primary ? 'primary' : undefined} aria-disabled={busy}>
        {verb}
      </button>
    </form>
  );
}
