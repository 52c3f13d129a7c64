import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pathTo } from '../browser/addresses.js';
import { currentSession } from '../browser/session.js';
import { Page } from '../ui/page.js';
import { Lobby, MyGames } from './game-lists.js';
import { NewGame } from './new-game.js';
import { Welcome } from './welcome.js';

export function HomePage(): VNode {
  const [session, setSession] = useState(currentSession);
  if (!session) return <Welcome onSignedIn={setSession} />;
  return (
    <Page title={`Hello, ${session.name}`} aside={<a href={pathTo('/account')}>Your account</a>}>
      <div class="home">
        <MyGames session={session} />
        <NewGame session={session} />
        <Lobby />
      </div>
    </Page>
  );
}
