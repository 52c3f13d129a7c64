import type { VNode } from 'preact';
import { answer, api, bearer } from '../api/client.js';
import { goHomeSignedOut, signOutIfUnknown } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';

export function YourData({ token }: { token: string }): VNode {
  const headers = bearer(token);

  /** A plain link cannot carry the token, so the file is fetched first. */
  async function download(
    path: '/players/me/export' | '/players/me/results.csv',
    name: string,
  ): Promise<void> {
    const file = await answer(api.GET(path, { headers, parseAs: 'blob' })).catch(signOutIfUnknown);
    Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
  }

  return (
    <section class="stack" aria-label="Your data">
      <h2>Your data</h2>
      <div class="row">
        <ActionButton
          label="Download my results"
          onPress={() => download('/players/me/results.csv', 'ladderpost-results.csv')}
        />
        <ActionButton
          label="Download all my data"
          onPress={() => download('/players/me/export', 'ladderpost-export.json')}
        />
        <ActionButton
          label="Delete my account"
          look="plain danger"
          question="Resign all your games, and erase your name and address for good?"
          onPress={() =>
            answer(api.DELETE('/players/me', { headers })).then(goHomeSignedOut, signOutIfUnknown)
          }
        />
      </div>
    </section>
  );
}
