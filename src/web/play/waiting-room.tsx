import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isolated, listed } from '../../words/index.js';
import { NameForm } from '../account/name-form.js';
import { about, answer, api } from '../api/client.js';
import type { Game } from '../api/types.js';
import { pathTo, urlTo } from '../browser/addresses.js';
import { currentSession } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { declineOf } from '../ui/host-news.js';
import { ShareLink } from '../ui/share-link.js';
import { deadlineText, diceWarning, paceText } from '../ui/terms.js';
import { invitedSeat } from '../ui/this-screen.js';
import { inOurWords } from '../ui/trouble.js';
import { nameAt } from '../ui/words.js';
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
          You no longer have a seat in this game.
        </p>
      )}
      {game.seats
        .flatMap((seat) => declineOf(game, seat) ?? [])
        .map((decline) => (
          <p class="notice">{decline}</p>
        ))}
      <p>The game starts when {whatIsAwaited(game)}.</p>
      {hasOpenSeat && !takesPart && !lostSeat && mayJoin && <Join {...table} />}
      {hasOpenSeat && takesPart && (
        <ShareLink label="Send this link to someone" url={urlTo(`/play/${game.id}`)} />
      )}
      {hostToken && <HostWaits {...table} />}
      {isSeated && !hostToken && (
        <ActionButton
          label="Leave this game"
          look="plain"
          question="Give up your seat in this game?"
          onPress={() => giveUpSeat(table).then(() => sayFarewell('left'))}
        />
      )}
    </>
  );
}

function whatIsAwaited(game: Game): string {
  const invited = game.seats
    .filter(({ status }) => status === 'invited')
    .map(({ seat }) => nameAt(game, seat));
  const open = game.seats.filter(({ status }) => status === 'open').length;
  const awaited = [
    invited.length > 0 && `${listed(invited)} ${invited.length > 1 ? 'accept' : 'accepts'}`,
    open > 0 && (open > 1 ? `${open} more people join` : 'one more person joins'),
  ];
  return listed(awaited.filter((part) => typeof part === 'string'));
}

function giveUpSeat({ game, token }: Table): Promise<unknown> {
  return answer(api.POST('/games/{id}/decline', about(game.id, token)));
}

function HostWaits({ game, hostToken, refresh }: Table): VNode {
  const ready = game.seats.filter(({ status }) => status !== 'invited' && status !== 'open');
  return (
    <>
      <p class="quiet">
        You can close this page. With a confirmed address in <a href={pathTo('/account')}>your account</a>,
        you are mailed when something happens.
      </p>
      {ready.length >= 2 && (
        <ActionButton
          label="Start without them"
          question="Start now? Whoever is not ready will be left out of this game."
          onPress={() => answer(api.POST('/games/{id}/start', about(game.id, hostToken))).then(refresh)}
        />
      )}
    </>
  );
}

/** Shown before anyone takes a seat, since a deadline can cost them the game. */
function Terms({ game }: { game: Game }): VNode {
  const warning = diceWarning(game);
  return (
    <>
      <p>
        {paceText(game)} {deadlineText(game)}
      </p>
      {warning && <p class="notice">{warning}</p>}
    </>
  );
}

function Invitation(table: Table): VNode {
  const { game, token, refresh } = table;
  const others = game.seats.flatMap(({ seat, name }) =>
    name && !game.yourSeats.includes(seat) ? [isolated(name)] : [],
  );
  return (
    <>
      <p>Play Snakes and Ladders{others.length > 0 && ` with ${listed(others)}`}.</p>
      <Terms game={game} />
      <ActionButton
        label="Accept"
        look="primary large"
        onPress={() => answer(api.POST('/games/{id}/accept', about(game.id, token))).then(refresh)}
      />
      <ActionButton
        label="No, thank you"
        look="plain"
        question="Give up your seat in this game?"
        onPress={() => giveUpSeat(table).then(() => sayFarewell('declined'))}
      />
    </>
  );
}

function Join({ game }: Table): VNode {
  const session = currentSession();
  async function join(token: string): Promise<void> {
    await answer(api.POST('/games/{id}/join', about(game.id, token))).catch(
      inOurWords({ 'seat-unavailable': 'There is no free seat for you here any more.' }),
    );
    location.replace(location.pathname);
  }
  return (
    <>
      <Terms game={game} />
      {session ? (
        <ActionButton
          label={`Join as ${isolated(session.name)}`}
          look="primary large"
          onPress={() => join(session.token)}
        />
      ) : (
        <NameForm verb="Join" onSignedIn={({ token }) => join(token)} />
      )}
    </>
  );
}
