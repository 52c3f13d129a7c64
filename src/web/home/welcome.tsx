import type { VNode } from 'preact';
import { NameForm } from '../account/name-form.js';
import { pathTo } from '../browser/addresses.js';
import type { Session } from '../browser/session.js';

export function Welcome({ onSignedIn }: { onSignedIn: (session: Session) => void }): VNode {
  return (
    <div class="welcome">
      <div class="stack">
        <h1>Snakes and Ladders, a turn at a time</h1>
        <p class="lead">
          Play round one screen, or over days by mail with someone far away. There is nothing to install.
        </p>
        <div class="card">
          <NameForm verb="Let’s play" onSignedIn={onSignedIn} />
        </div>
        <p class="quiet">
          Played here before? <a href={pathTo('/account')}>Sign in by mail</a>
        </p>
      </div>
      <img
        src={pathTo('/boards/standard/image.svg')}
        alt="A board of a hundred cells with snakes and ladders"
        width="520"
        height="555"
      />
    </div>
  );
}
