import type { VNode } from 'preact';
import { useLoad } from './loading.js';

/** The blank margin that a camera needs, in squares. */
const QUIET_ZONE = 4;

/** A link for a phone's camera, black on white in any theme. The encoder is fetched when a code is first shown. */
export function QrCode({ url, label }: { url: string; label: string }): VNode {
  const code = useLoad(async () => (await import('uqr')).encode(url, { border: QUIET_ZONE }), [url]);
  const rows = (!code.stale && code.value?.data) || [];
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}
