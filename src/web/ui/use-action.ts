import { useEffect, useRef, useState } from 'preact/hooks';
import { Unreachable, whenReachable } from '../api/client.js';

export interface Action {
  readonly busy: boolean;
  readonly error: Error | null;
  /** Does nothing while earlier work is in hand, so a double tap counts once. */
  readonly run: (work: () => Promise<unknown>) => void;
  /** For when the error's cause has gone. */
  readonly clearError: () => void;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const running = useRef(false);
  const clearError = (): void => setError(null);

  useEffect(() => (error instanceof Unreachable ? whenReachable(clearError) : undefined), [error]);

  const run: Action['run'] = (work) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    clearError();
    void work()
      .catch(setError)
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  };
  return { busy, error, run, clearError };
}
