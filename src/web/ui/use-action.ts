import { useRef, useState } from 'preact/hooks';

export interface Action {
  readonly busy: boolean;
  readonly error: Error | null;
  /** Does nothing while earlier work is in hand, so a double tap counts once. */
  readonly run: (work: () => Promise<unknown>) => void;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, error: null });
  const running = useRef(false);

  const run: Action['run'] = (work) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: null });
    const settle = (error: Error | null): void => {
      running.current = false;
      setState({ busy: false, error });
    };
    work().then(() => settle(null), settle);
  };
  return { ...state, run };
}
