import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../words/index.js';
import { pathTo } from '../browser/addresses.js';
import { openedSeats } from '../browser/opened-seats.js';
import { currentSession } from '../browser/session.js';
import { Page } from '../ui/page.js';
import { Lobby } from './lobby.js';
import { MyGames } from './my-games.js';
import { NewGame } from './new-game.js';
import { Welcome } from './welcome.js';

export function HomePage(): VNode {
  const [session, setSession] = useState(currentSession);
  if (!session)
    return (
      <div class="page">
        {openedSeats().length > 0 && <MyGames session={null} />}
        <Welcome onSignedIn={setSession} />
      </div>
    );
  return (
    <Page title={`Hello, ${isolated(session.name)}`} aside={<a href={pathTo('/account')}>Your account</a>}>
      <div class="home">
        <MyGames session={session} />
        <NewGame session={session} />
        <Lobby session={session} />
      </div>
    </Page>
  );
}
