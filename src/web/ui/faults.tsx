import { createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Fault } from '../api/types.js';

/** What a form shares with its fields. */
export interface FormFaults {
  /** Those of the last refusal. */
  readonly faults: readonly Fault[];
  /** The pointers whose faults a field shows, so that the form need not. */
  readonly claimed: Set<string>;
}

export const FaultContext = createContext<FormFaults>({ faults: [], claimed: new Set() });

/** The empty place is for faults of the request as a whole, and takes no others. */
export function isAt({ pointer }: Fault, place: string): boolean {
  return pointer === place || (place !== '' && pointer.startsWith(`${place}/`));
}

/** The fault that the server found at or under `pointer`, in the request of the form around. */
export function useFault(pointer: string | undefined): Fault | undefined {
  const { faults, claimed } = useContext(FaultContext);
  useLayoutEffect(() => {
    if (pointer === undefined) return;
    claimed.add(pointer);
    return () => claimed.delete(pointer);
  }, [pointer]);
  return pointer === undefined ? undefined : faults.find((fault) => isAt(fault, pointer));
}

/** A fault, to stand beside the control that can mend it. */
export function FaultNote({ id, text }: { id?: string; text: string | null | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p id={id} class="fault" role="alert" tabIndex={-1}>
      {text}
    </p>
  );
}

/** Takes the reader to a form's first fault, even one in a closed fold. */
export function goToFirstFault(form: HTMLElement): void {
  const note = form.querySelector<HTMLElement>('.fault');
  if (!note) return;
  note.closest('details')?.setAttribute('open', '');
  (form.querySelector<HTMLElement>('[aria-invalid=true]') ?? note).focus({ preventScroll: true });
  note.scrollIntoView({ block: 'center' });
}
