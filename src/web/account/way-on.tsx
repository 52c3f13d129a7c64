import type { VNode } from 'preact';
import { keptForm } from '../browser/kept-form.js';
import { LinkButton } from '../ui/button.js';
import { t } from '../ui/say.js';

/** Leads on from a mailed link: back to the form that a host left for it, or else home. */
export function WayOn({ playerId }: { playerId: string }): VNode {
  const hasForm = keptForm(playerId) !== null;
  return (
    <LinkButton
      label={t(hasForm ? 'account-to-form' : 'account-to-games')}
      look="primary"
      path={hasForm ? '/?new' : '/'}
    />
  );
}
