import type { VNode } from 'preact';
import { CHARACTERS } from '../../drawing/index.js';
import { pathTo } from '../browser/addresses.js';
import type { Session } from '../browser/session.js';
import { recall } from '../browser/storage.js';
import { t } from '../ui/say.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { botRow, seatInput, seatRow } from './seat-rows.js';
import { useStartGame } from './use-start-game.js';

/** The ways into a new game. */
export function Doors({ session }: { session: Session }): VNode {
  const start = useStartGame(session);
  const { busy, error, run } = useAction();
  const picked = CHARACTERS.find((character) => character === recall('character'));
  const seats = [
    { ...seatInput(seatRow('me'), session), character: picked },
    { ...seatInput(botRow([]), session), character: picked === 'robot' ? undefined : ('robot' as const) },
  ];
  return (
    <>
      <div class="doors">
        <button class="primary" aria-disabled={busy} onClick={() => run(() => start({ seats }))}>
          {t('home-door-computer')} <small>{t('home-door-computer-hint')}</small>
        </button>
        <Door path="/?new" label={t('home-door-others')} hint={t('home-door-others-hint')} />
        <Door path="/?race" label={t('race-page-run')} hint={t('race-page-run-hint')} />
        <Door path="/join" label={t('race-page-join-by-code')} hint={t('race-page-join-by-code-hint')} />
      </div>
      <Trouble error={error} />
    </>
  );
}

function Door({ path, label, hint }: { path: string; label: string; hint: string }): VNode {
  return (
    <a class="button" href={pathTo(path)}>
      {label} <small>{hint}</small>
    </a>
  );
}
