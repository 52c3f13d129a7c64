import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Unproved } from '../account/address-status.js';
import { useAccount } from '../account/use-account.js';
import { serverMail } from '../api/server-mail.js';
import { pathTo } from '../browser/addresses.js';
import { openedSeats } from '../browser/opened-seats.js';
import { currentSession, type Session } from '../browser/session.js';
import { MyRaces } from '../race/my-races.js';
import { NewRace } from '../race/new-race.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { Doors } from './doors.js';
import { Lobby } from './lobby.js';
import { MyGames } from './my-games.js';
import { NewGame } from './new-game.js';
import { Welcome } from './welcome.js';

export function HomePage(): VNode {
  const [session, setSession] = useState(currentSession);
  const query = new URLSearchParams(location.search);
  if (!session)
    return (
      <div class="page">
        {openedSeats().length > 0 && <MyGames session={null} />}
        <MyRaces session={null} />
        <Welcome onSignedIn={setSession} />
      </div>
    );
  if (query.has('race')) return <NewRace session={session} boardId={query.get('board')} />;
  if (query.has('new') || query.has('board'))
    return <NewGame session={session} boardId={query.get('board')} />;
  return (
    <Page
      title={t('home-hello', { name: session.name })}
      aside={<a href={pathTo('/account')}>{t('account-title')}</a>}
    >
      <Doors session={session} />
      <div class="home">
        <div class="stack">
          <MyRaces session={session} />
          <MyGames session={session} />
          <AddressNews session={session} />
        </div>
        <Lobby session={session} />
      </div>
    </Page>
  );
}

/** Says why a game that invited the player's address may be missing from their list. */
function AddressNews({ session }: { session: Session }): VNode | null {
  const account = useAccount(session).value;
  if (!account?.me.confirmationMail || !serverMail.sends) return account && <Unproved {...account} />;
  return (
    <p class="notice">
      {t('home-unconfirmed')} <a href={pathTo('/account')}>{t('home-confirm')}</a>
    </p>
  );
}
