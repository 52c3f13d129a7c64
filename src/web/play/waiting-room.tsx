import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { deadlineRule, paceRule } from '../../words/index.js';
import { NameForm } from '../account/name-form.js';
import { about, answer, api } from '../api/client.js';
import { serverMail } from '../api/server-mail.js';
import type { Game } from '../api/types.js';
import { pathTo, urlTo } from '../browser/addresses.js';
import { currentSession } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { declineOf } from '../ui/host-news.js';
import { rich, t, words } from '../ui/say.js';
import { ShareLink } from '../ui/share-link.js';

import { invitedSeat } from '../ui/this-screen.js';
import { inOurWords } from '../ui/trouble.js';
import { sayFarewell } from './farewell.js';
import type { Table } from './table.js';

/** Before the start: accepting, joining, or waiting for the others. */
export function WaitingRoom({ table, mayJoin }: { table: Table; mayJoin: boolean }): VNode {
  const { game, hostToken } = table;
  const isSeated = game.yourSeats.length > 0;
  const wasSeated = useRef(false);
  wasSeated.current ||= isSeated;

  if (invitedSeat(game) !== null) return <Invitation {...table} />;
  const hasOpenSeat = game.seats.some(({ status }) => status === 'open');
  const takesPart = isSeated || hostToken !== null;
  const lostSeat = wasSeated.current && !takesPart;
  return (
    <>
      {lostSeat && (
        <p class="notice" role="alert">
          {t('waiting-seat-lost')}
        </p>
      )}
      {game.seats
        .flatMap((seat) => declineOf(game, seat) ?? [])
        .map((decline) => (
          <p class="notice">{decline}</p>
        ))}
      <p>{whatIsAwaited(game)}</p>
      {hasOpenSeat && !takesPart && !lostSeat && mayJoin && <Join {...table} />}
      {hasOpenSeat && takesPart && <ShareLink label={t('waiting-share')} url={urlTo(`/play/${game.id}`)} />}
      {hostToken && <HostWaits {...table} />}
      {isSeated && !hostToken && (
        <ActionButton
          label={t('waiting-leave')}
          look="plain"
          question={t('waiting-leave-question')}
          onPress={() => giveUpSeat(table).then(() => sayFarewell('left'))}
        />
      )}
    </>
  );
}

function whatIsAwaited(game: Game): string {
  const invited = game.seats.filter(({ status }) => status === 'invited');
  const names = invited.flatMap(({ name }) => name ?? []);
  const open = game.seats.filter(({ status }) => status === 'open').length;
  const id =
    invited.length === 0 ? 'waiting-for-open' : open === 0 ? 'waiting-for-invited' : 'waiting-for-both';
  return t(id, { names, named: names.length === invited.length ? names.length : 0, open });
}

function giveUpSeat({ game, token }: Table): Promise<unknown> {
  return answer(api.POST('/games/{id}/decline', about(game.id, token)));
}

function HostWaits({ game, hostToken, refresh }: Table): VNode {
  const ready = game.seats.filter(({ status }) => status !== 'invited' && status !== 'open');
  return (
    <>
      {serverMail.sends && (
        <p class="quiet">
          {rich((slot) =>
            t('waiting-host-may-close', {
              account: slot(<a href={pathTo('/account')}>{t('waiting-account')}</a>),
            }),
          )}
        </p>
      )}
      {ready.length >= 2 && (
        <ActionButton
          label={t('waiting-start')}
          question={t('waiting-start-question')}
          onPress={() => answer(api.POST('/games/{id}/start', about(game.id, hostToken))).then(refresh)}
        />
      )}
    </>
  );
}

/** Shown before anyone takes a seat, since a deadline can cost them the game. */
function Terms({ game }: { game: Game }): VNode {
  return (
    <>
      <p>{words.sayAll([...paceRule(game), ...deadlineRule(game)])}</p>
      {game.visibility === 'public' && <p>{t('terms-public')}</p>}
    </>
  );
}

function Invitation(table: Table): VNode {
  const { game, token, refresh } = table;
  const names = game.seats.flatMap(({ seat, name }) =>
    name && !game.yourSeats.includes(seat) ? [name] : [],
  );
  return (
    <>
      <p>{t('waiting-invitation', { names, count: names.length })}</p>
      <Terms game={game} />
      <ActionButton
        label={t('waiting-accept')}
        look="primary large"
        onPress={() => answer(api.POST('/games/{id}/accept', about(game.id, token))).then(refresh)}
      />
      <ActionButton
        label={t('waiting-decline')}
        look="plain"
        question={t('waiting-leave-question')}
        onPress={() => giveUpSeat(table).then(() => sayFarewell('declined'))}
      />
    </>
  );
}

function Join({ game }: Table): VNode {
  const session = currentSession();
  async function join(token: string): Promise<void> {
    await answer(api.POST('/games/{id}/join', about(game.id, token))).catch(
      inOurWords({ 'seat-unavailable': t('waiting-no-seat') }),
    );
    location.replace(location.pathname);
  }
  return (
    <>
      <Terms game={game} />
      {session ? (
        <ActionButton
          label={t('waiting-join-as', { name: session.name })}
          look="primary large"
          onPress={() => join(session.token)}
        />
      ) : (
        <NameForm verb={t('waiting-join')} onSignedIn={({ token }) => join(token)} />
      )}
    </>
  );
}
