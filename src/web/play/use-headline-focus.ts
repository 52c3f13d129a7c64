import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../api/types.js';

/**
 * For the heading that says where the game stands. It takes the focus when the control that had it is taken
 * away, as Roll is at the end, and the page goes back to it when the game starts or ends.
 */
export function useHeadlineFocus(status: Game['status']): RefObject<HTMLHeadingElement | null> {
  const headline = useRef<HTMLHeadingElement>(null);
  const focused = useRef<Element | null>(null);
  const shownStatus = useRef(status);

  useEffect(() => {
    const note = (): unknown => (focused.current = document.activeElement);
    addEventListener('focusin', note);
    return () => removeEventListener('focusin', note);
  }, []);

  useLayoutEffect(() => {
    if (focused.current?.isConnected === false) headline.current?.focus({ preventScroll: true });
    if (shownStatus.current !== status) scrollTo(0, 0);
    shownStatus.current = status;
  });
  return headline;
}
