import { useEffect, useRef } from 'preact/hooks';
import { useLoad, type Load } from './loading.js';
import { usePulse } from './use-pulse.js';

/** `useLoad`, again every `ms`. A slow load is waited for and not overtaken, and one that fails leaves the value as it was. */
export function usePolled<Value>(
  ms: number,
  load: () => Promise<Value>,
  inputs: readonly unknown[],
): Load<Value> {
  const kept = useRef({ value: null as Value | null, running: 0 }).current;
  const latest = useLoad(() => {
    kept.running++;
    return load().finally(() => kept.running--);
  }, inputs);
  const beat = usePulse(ms);
  useEffect(() => {
    if (kept.running === 0) latest.retry();
  }, [beat]);
  kept.value = latest.value ?? kept.value;
  return { ...latest, value: kept.value };
}
