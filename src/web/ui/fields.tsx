import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { faultsOf } from '../api/client.js';
import type { Fault } from '../api/types.js';
import { FaultContext, FaultNote, goToFirstFault, isAt, useFault } from './faults.js';
import { t } from './say.js';
import { Trouble } from './trouble.js';
import { useAction } from './use-action.js';

interface Control<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface FieldProps extends Control<string> {
  readonly type?: 'text' | 'email' | 'number' | 'datetime-local';
  readonly required?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly maxLength?: number;
  readonly autocomplete?: string;
  readonly placeholder?: string;
  /** Where its value goes in the request of the `Form` around it. A fault found there is shown beside it. */
  readonly pointer?: string;
  /** The page's words for such a fault, where those for its type will not do. */
  readonly advice?: (fault: Fault) => string | undefined;
  /** A fault that the page found by itself. */
  readonly fault?: string | null;
}

export const NAME_LENGTH = 40;

export function Field(props: FieldProps): VNode {
  const { label, onChange, type = 'text', pointer, advice, fault, ...input } = props;
  const id = useId();
  const found = useFault(pointer);
  const note = fault ?? (found && (advice?.(found) ?? t(`ui-advice-${type}`)));
  // Preact's types want one literal type for each input; these all take the same attributes.
  const literalType = type as 'text';
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        autocomplete="off"
        {...input}
        type={literalType}
        aria-invalid={note ? true : undefined}
        aria-describedby={note ? `${id}-fault` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <FaultNote id={`${id}-fault`} text={note} />
    </div>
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
        onInput={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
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
      <input type="checkbox" checked={value} onInput={(event) => onChange(event.currentTarget.checked)} />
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
  /** Puts the button beside the form's one field. */
  readonly inline?: boolean;
  readonly onSubmit: () => Promise<unknown>;
  readonly children?: ComponentChildren;
}

/** A form that is sent once at a time. It says why when that fails, until something in it is changed. */
export function Form({ verb, primary, inline, onSubmit, children }: FormProps): VNode {
  const { busy, error, run, clearError } = useAction();
  const form = useRef<HTMLFormElement>(null);
  const claimed = useRef(new Set<string>()).current;
  const faults = faultsOf(error);

  useEffect(() => {
    if (error && form.current) goToFirstFault(form.current);
  }, [error]);

  function submit(event: Event): void {
    event.preventDefault();
    run(onSubmit);
  }

  return (
    <form ref={form} class={inline ? 'inline-form' : 'stack'} onSubmit={submit} onInput={clearError}>
      <FaultContext.Provider value={{ faults, claimed }}>{children}</FaultContext.Provider>
      <Trouble error={error} except={(fault) => [...claimed].some((place) => isAt(fault, place))} />
      <button class={primary ? 'primary' : undefined} aria-disabled={busy}>
        {verb}
      </button>
    </form>
  );
}
