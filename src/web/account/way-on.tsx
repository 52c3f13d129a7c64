import type { VNode } from 'preact';
import { pathTo } from '../browser/addresses.js';
import { keptForm } from '../browser/kept-form.js';
import { t } from '../ui/say.js';

/** Leads on from a mailed link: back to the form that a host left for it, or else home. */
export function WayOn({ playerId }: { playerId: string }): VNode {
  const hasForm = keptForm(playerId) !== null;
  return (
    <a class="button primary" href={pathTo(hasForm ? '/?new' : '/')}>
      {t(hasForm ? 'account-to-form' : 'account-to-games')}
    </a>
  );
}
