import { render, type VNode } from 'preact';
import { BASE_PATH, dropPastedPunctuation } from './browser/addresses.js';
import { PlayPage } from './play/play-page.js';
import { Page } from './ui/page.js';

/** Every link loads a page afresh. The play page, which mail links to, needs no further script. */
async function screenAt(path: string, secret: string): Promise<VNode> {
  const [, screen, id] = path.split('/');
  switch (screen) {
    case 'play':
      return <PlayPage id={id} linkToken={secret} />;
    case 'replay': {
      const { ReplayPage } = await import('./replay/replay-page.js');
      return <ReplayPage id={id} />;
    }
    case 'design': {
      const { DesignerPage } = await import('./designer/designer-page.js');
      return <DesignerPage />;
    }
    case 'account': {
      const { AccountPage } = await import('./account/account-page.js');
      return <AccountPage />;
    }
    case 'confirm':
    case 'sign-in': {
      const { MailedPage } = await import('./account/mailed-page.js');
      return <MailedPage errand={screen} code={secret} />;
    }
    case 'unsubscribe': {
      const { UnsubscribePage } = await import('./unsubscribe/unsubscribe-page.js');
      return <UnsubscribePage code={id} />;
    }
    default: {
      const { HomePage } = await import('./home/home-page.js');
      return <HomePage />;
    }
  }
}

const notLoaded = (
  <Page title="The page did not load" narrow>
    <p>Check your connection, then try again.</p>
    <button onClick={() => location.reload()}>Try again</button>
  </Page>
);

// A link that differs only in its token would otherwise leave the page playing the old seat.
addEventListener('hashchange', () => location.reload());

dropPastedPunctuation();
void screenAt(location.pathname.replace(BASE_PATH, ''), location.hash.slice(1))
  .catch(() => notLoaded)
  .then((screen) => {
    const main = document.getElementsByTagName('main')[0];
    main.replaceChildren();
    render(screen, main);
  });
