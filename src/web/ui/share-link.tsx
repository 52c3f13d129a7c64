import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { t } from './say.js';

export function ShareLink({ label, url }: { label: string; url: string }): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(url);
    } catch {
      // Plain HTTP has no clipboard API. If this fails too, the link is at least selected.
      if (document.execCommand('copy')) setCopied(url);
    }
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="joined">
        <input id={id} ref={input} readOnly value={url} onFocus={() => input.current?.select()} />
        <button type="button" aria-describedby={id} aria-live="polite" onClick={() => void copy()}>
          {t(copied === url ? 'ui-copied' : 'ui-copy')}
        </button>
      </div>
    </div>
  );
}
