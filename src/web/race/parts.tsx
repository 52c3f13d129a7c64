import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { QrCode } from '../ui/qr-code.js';
import { t } from '../ui/say.js';
import { ShareLink } from '../ui/share-link.js';
import type { Submission } from './race.js';

interface Props {
  readonly title: ComponentChildren;
  readonly open?: boolean;
  readonly look?: string;
  readonly children: ComponentChildren;
}

/** A fold whose content exists only while it is open, so that it neither loads nor shows a secret before then. */
export function Drawer({ title, open = false, look = 'card', children }: Props): VNode {
  const [isOpen, setOpen] = useState(open);
  useEffect(() => setOpen(open), [open]);
  return (
    <details class={look} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

export function LinkAndCode({ label, url }: { label: string; url: string }): VNode {
  return (
    <>
      <ShareLink label={label} url={url} />
      <QrCode url={url} label={t('race-page-qr')} />
    </>
  );
}

/** What an entrant sent. A link is shown whole, so that its reader sees where it goes, and is never fetched. */
export function Proof({ text, url, answer }: Submission): VNode | null {
  if (!(text ?? url ?? answer)) return null;
  return (
    <blockquote class="proof">
      <p dir="auto">{text ?? answer}</p>
      {url && (
        <a href={url} target="_blank" rel="noopener noreferrer nofollow" dir="ltr">
          {url}
        </a>
      )}
    </blockquote>
  );
}
