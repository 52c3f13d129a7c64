import { render, type VNode } from 'preact';
import { SignedOutNotice } from './account/signed-out-notice.js';
import { keepSignupKey } from './account/signup-key.js';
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
    case 'confirm': {
      const { ConfirmPage } = await import('./account/confirm-page.js');
      return <ConfirmPage code={secret} />;
    }
    case 'sign-in': {
      const { SignInPage } = await import('./account/sign-in-page.js');
      return <SignInPage code={secret} />;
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

keepSignupKey();
dropPastedPunctuation();
void screenAt(location.pathname.replace(BASE_PATH, ''), location.hash.slice(1))
  .catch(() => notLoaded)
  .then((screen) => {
    const main = document.getElementsByTagName('main')[0];
    main.replaceChildren();
    render([<SignedOutNotice />, screen], main);
  });
