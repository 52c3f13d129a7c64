import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, refusedAs } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import { withTimeZone } from '../browser/time-zone.js';
import { LinkButton } from '../ui/button.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { language, t } from '../ui/say.js';
import { openedRaces } from './opened-races.js';
import { timeOf, titleOf, type Race } from './race.js';
import { sendOnce } from './send-once.js';

/** `/join` asks for the code, and `/join/<code>`, which the QR code holds, asks only for a name. */
export function JoinPage({ code = '' }: { code?: string }): VNode {
  const [found, setFound] = useState<Found | null>(null);
  const linked = useLoad(async () => (code ? find(code) : null));
  const shown = found ?? linked.value;
  if (shown) return <NameStep {...shown} />;
  const isWrong = refusedAs(linked.error, 'not-found', 'invalid-request');
  return (
    <Page title={t('race-page-join-title')} narrow>
      {isWrong && <Notice text={t('race-page-join-stale')} />}
      {code && !isWrong ? <Loading load={linked} /> : <CodeForm onFound={setFound} />}
    </Page>
  );
}

interface Found {
  readonly race: Race;
  readonly joinCode: string;
}

async function find(joinCode: string): Promise<Found> {
  const { items } = await answer(api.GET('/races', { params: { query: { joinCode } } }));
  return { race: items[0], joinCode };
}

function CodeForm({ onFound }: { onFound: (found: Found) => void }): VNode {
  const [code, setCode] = useState('');
  async function submit(): Promise<void> {
    const joinCode = code.replace(/[\s-]/g, '');
    onFound(await find(joinCode));
    history.replaceState(null, '', pathTo(`/join/${joinCode}`));
  }
  return (
    <div class="code-form">
      <Form verb={t('race-page-join-next')} primary onSubmit={submit}>
        <Field label={t('race-page-join-code')} required maxLength={12} value={code} onChange={setCode} />
      </Form>
    </div>
  );
}

function NameStep({ race, joinCode }: Found): VNode {
  const [name, setName] = useState('');
  const closed =
    race.status === 'finished' ? t('race-page-over') : !race.joinOpen && t('race-page-joining-closed');

  async function join(): Promise<void> {
    const body = { name: name.trim(), joinCode, language };
    const { gameId, token } = await withTimeZone((timeZone) =>
      sendOnce('join', body, (header) =>
        api.POST('/races/{id}/entrants', {
          params: { path: { id: race.id }, header },
          body: { ...body, timeZone },
        }),
      ),
    );
    location.replace(pathTo(`/race/${race.id}/${gameId}#${token}`));
  }

  return (
    <Page title={titleOf(race)} narrow>
      {/* Someone who closed their tab scans the code again, and must not have to start afresh. */}
      {openedRaces().map(
        ({ raceId, name, path }) =>
          raceId === race.id &&
          name !== null && (
            <LinkButton label={t('race-page-carry-on', { name })} look="primary" path={path} />
          ),
      )}
      {closed ? (
        <Notice text={closed} />
      ) : (
        <Form verb={t('race-page-join')} primary onSubmit={join}>
          <Field
            label={t('race-page-join-name')}
            pointer="/name"
            required
            maxLength={NAME_LENGTH}
            value={name}
            onChange={setName}
          />
          <p class="quiet">
            {t('race-page-join-name-hint')} {timeOf(race)}
          </p>
        </Form>
      )}
      {closed && <LinkButton label={t('race-page-standings')} path={`/screen/${race.id}`} />}
    </Page>
  );
}
