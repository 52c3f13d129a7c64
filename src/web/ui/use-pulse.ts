import { useEffect, useState } from 'preact/hooks';

/** A number that changes every `ms` while the page is in view, and on coming back to it. */
export function usePulse(ms: number): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    const wake = (): unknown => document.hidden || setBeat((count) => count + 1);
    const timer = setInterval(wake, ms);
    addEventListener('visibilitychange', wake);
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', wake);
    };
  }, []);
  return beat;
}
