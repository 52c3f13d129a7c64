import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { LIMITS } from '../../engine/index.js';
import { FaultNote } from '../ui/faults.js';
import { t } from '../ui/say.js';
import { oneLine } from './draft.js';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly required?: boolean;
  /** It is shown at once, and keeps the form from being sent. */
  readonly fault: string | undefined;
}

/** A field that takes any text and says what is wrong with it, where `maxLength` would cut a paste in silence. */
export function TextBox({ label, onChange, fault, ...box }: Props): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={(element) => element?.setCustomValidity(fault ?? '')}
        rows={2}
        dir="auto"
        {...box}
        aria-invalid={fault ? true : undefined}
        aria-describedby={fault && `${id}-fault`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <FaultNote id={`${id}-fault`} text={fault} />
    </div>
  );
}

export function lengthFault(typed: string, most: number): string | undefined {
  const { length } = [...oneLine(typed)];
  return length > most ? t('designer-too-long', { length, most }) : undefined;
}

export function linesIn(typed: string): string[] {
  return typed.split('\n').map(oneLine).filter(Boolean);
}

/** Of answers or choices, one on each line. None at all is no fault. */
export function linesFault(typed: string, { min, max }: { min: number; max: number }): string | undefined {
  const lines = linesIn(typed);
  if (lines.length > max) return t('designer-too-many-lines', { max });
  if (lines.length > 0 && lines.length < min) return t('designer-too-few-lines', { min });
  return lines.map((line) => lengthFault(line, LIMITS.answerText)).find(Boolean);
}
