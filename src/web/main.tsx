import { render, type VNode } from 'preact';
import { SignedOutNotice } from './account/signed-out-notice.js';
import { keepSignupKey } from './account/signup-key.js';
import { BASE_PATH, dropPastedPunctuation } from './browser/addresses.js';
import { showFrame } from './frame/frame.js';
import { pageLanguage } from './frame/page-language.js';
import { findReader, saveFirstZone } from './frame/reader.js';
import { PlayPage } from './play/play-page.js';
import { speak } from './ui/say.js';

/** What a screen is given of its address: `/play/<id>#<secret>`. */
type Screen = (id: string, secret: string) => VNode | Promise<VNode>;

/** By the name of each screen's file, which is also the name of its words. Every link loads a page afresh. */
const SCREENS: Record<string, Screen> = {
  home: () => import('./home/home-page.js').then(({ HomePage }) => <HomePage />),
  play: (id, secret) => <PlayPage id={id} linkToken={secret} />,
  replay: (id) => import('./replay/replay-page.js').then(({ ReplayPage }) => <ReplayPage id={id} />),
  join: (id) => import('./race/join-page.js').then(({ JoinPage }) => <JoinPage code={id} />),
  race: (id, secret) =>
    import('./race/race-page.js').then(({ RacePage }) => <RacePage id={id} token={secret} />),
  host: (id) => import('./race/host-page.js').then(({ HostPage }) => <HostPage id={id} />),
  moderate: (id, secret) =>
    import('./race/moderate-page.js').then(({ ModeratePage }) => <ModeratePage id={id} token={secret} />),
  screen: (id) => import('./race/screen-page.js').then(({ ScreenPage }) => <ScreenPage id={id} />),
  designer: () => import('./designer/designer-page.js').then(({ DesignerPage }) => <DesignerPage />),
  account: () => import('./account/account-page.js').then(({ AccountPage }) => <AccountPage />),
  confirm: (_, secret) =>
    import('./account/confirm-page.js').then(({ ConfirmPage }) => <ConfirmPage code={secret} />),
  'sign-in': (_, secret) =>
    import('./account/sign-in-page.js').then(({ SignInPage }) => <SignInPage code={secret} />),
  unsubscribe: (id) =>
    import('./unsubscribe/unsubscribe-page.js').then(({ UnsubscribePage }) => <UnsubscribePage code={id} />),
};

async function screenAt(path: string, secret: string): Promise<VNode> {
  const [, first, id] = path.split('/');
  const name = first === 'design' ? 'designer' : first || 'home';
  const reader = findReader(name, id, secret);
  const speaking = pageLanguage(reader).then((language) => speak(language, name));
  const [screen] = await Promise.all([SCREENS[name](id, secret), speaking]);
  showFrame(reader);
  void reader.then(saveFirstZone);
  return screen;
}

/** Its words are in the HTML, since the catalogue may be what did not load. */
function showNotLoaded(): void {
  const notice = document.getElementById('not-loaded');
  notice?.removeAttribute('hidden');
  notice?.querySelector('button')?.addEventListener('click', () => location.reload());
}

// A link that differs only in its token would otherwise leave the page playing the old seat.
addEventListener('hashchange', () => location.reload());

keepSignupKey();
dropPastedPunctuation();
void screenAt(location.pathname.replace(BASE_PATH, ''), location.hash.slice(1)).then((screen) => {
  const main = document.getElementsByTagName('main')[0];
  main.replaceChildren();
  render([<SignedOutNotice />, screen], main);
}, showNotLoaded);
