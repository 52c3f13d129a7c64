import type { VNode } from 'preact';
import { diceCaveats } from '../../engine/index.js';
import { NameForm } from '../account/name-form.js';
import { about, answer, api } from '../api/client.js';
import { pathTo, urlTo } from '../browser/addresses.js';
import { currentSession } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { ShareLink } from '../ui/share-link.js';
import { invitedSeat, nameAt } from '../ui/words.js';
import { listed, duration } from '../../words/index.js';
import type { Table } from './table.js';

/** Before the start: accepting, joining, or waiting for the others. */
export function WaitingRoom(table: Table): VNode {
  const { game, token, isHost, refresh } = table;
  if (invitedSeat(game) !== null) return <Invitation {...table} />;

  const invited = game.seats
    .filter(({ status }) => status === 'invited')
    .map(({ seat }) => nameAt(game, seat));
  const open = game.seats.filter(({ status }) => status === 'open').length;
  const ready = game.seats.length - invited.length - open;
  const takesPart = isHost || game.yourSeats.length > 0;
  const awaited = [
    invited.length > 0 && `${listed(invited)} ${invited.length > 1 ? 'accept' : 'accepts'}`,
    open > 0 && (open > 1 ? `${open} more people join` : 'one more person joins'),
  ];
  return (
    <>
      <p>The game starts when {listed(awaited.filter((part) => typeof part === 'string'))}.</p>
      {open > 0 && !takesPart && <Join {...table} />}
      {open > 0 && takesPart && (
        <ShareLink label="Send this link to someone" url={urlTo(`/play/${game.id}`)} />
      )}
      {isHost && invited.length > 0 && (
        <p class="quiet">
          You can close this page. With an address in <a href={pathTo('/account')}>your account</a>, you are
          mailed when it is your turn.
        </p>
      )}
      {isHost && ready >= 2 && (
        <ActionButton
          label="Start without them"
          question="Start now? Whoever is not ready will be left out of this game."
          onPress={() => answer(api.POST('/games/{id}/start', about(game.id, token))).then(refresh)}
        />
      )}
    </>
  );
}

function Invitation({ game, token, refresh }: Table): VNode {
  const others = game.seats.flatMap(({ seat, name }) =>
    name && !game.yourSeats.includes(seat) ? [name] : [],
  );
  const caveats = diceCaveats(game.dice);
  return (
    <>
      <p>
        Play Snakes and Ladders{others.length > 0 && ` with ${listed(others)}`}.{' '}
        {game.deadline
          ? `You have ${duration(game.deadline.seconds)} for each turn.`
          : 'Take each turn when it suits you.'}
      </p>
      {caveats.length > 0 && <p class="notice">The dice in this game are {listed(caveats)}.</p>}
      <ActionButton
        label="Accept"
        look="primary large"
        onPress={() => answer(api.POST('/games/{id}/accept', about(game.id, token))).then(refresh)}
      />
      <ActionButton
        label="No, thank you"
        look="plain"
        question="Give up your seat in this game?"
        onPress={async () => {
          await answer(api.POST('/games/{id}/decline', about(game.id, token)));
          location.replace(location.pathname);
        }}
      />
    </>
  );
}

function Join({ game }: Table): VNode {
  const session = currentSession();
  async function join(token: string): Promise<void> {
    await answer(api.POST('/games/{id}/join', about(game.id, token)));
    location.replace(location.pathname);
  }
  if (!session) return <NameForm verb="Join" onSignedIn={({ token }) => join(token)} />;
  return (
    <ActionButton
      label={`Join as ${session.name}`}
      look="primary large"
      onPress={() => join(session.token)}
    />
  );
}
