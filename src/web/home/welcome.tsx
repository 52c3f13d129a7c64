import type { VNode } from 'preact';
import { NameForm } from '../account/name-form.js';
import { serverMail } from '../api/server-mail.js';
import { picturePath } from '../board/picture-path.js';
import { pathTo } from '../browser/addresses.js';
import type { Session } from '../browser/session.js';
import { LinkButton } from '../ui/button.js';
import { t } from '../ui/say.js';

export function Welcome({ onSignedIn }: { onSignedIn: (session: Session) => void }): VNode {
  return (
    <div class="welcome">
      <div class="stack">
        <h1>{t('home-welcome')}</h1>
        <p class="lead">{t(serverMail.sends ? 'home-welcome-lead' : 'home-welcome-lead-no-mail')}</p>
        <div class="card">
          <NameForm verb={t('home-lets-play')} onSignedIn={onSignedIn} />
        </div>
        <LinkButton label={t('race-page-join-by-code')} path="/join" />
        <p class="quiet">
          {t('home-played-before')} <a href={pathTo('/account')}>{t('home-sign-in')}</a>
        </p>
      </div>
      <img
        src={picturePath('/boards/standard/image.svg')}
        alt={t('home-welcome-picture')}
        width="520"
        height="555"
      />
    </div>
  );
}
