import type { VNode } from 'preact';
import { about, answer, api, bearer } from '../api/client.js';
import type { Game, Schemas } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { ActionButton } from '../ui/action-button.js';
import { Choice, Field, Form } from '../ui/fields.js';
import { LanguageChoice } from '../ui/language-choice.js';
import { Loading, useLoad } from '../ui/loading.js';
import { language as ownLanguage, rich, t } from '../ui/say.js';
import { inOurWords } from '../ui/trouble.js';
import { useFields } from '../ui/use-fields.js';
import { titleOf } from '../ui/words.js';

const SERVICES = {
  slack: { name: 'Slack', host: /(^|\.)slack\.com$/ },
  discord: { name: 'Discord', host: /(^|\.)discord(app)?\.com$/ },
};
type Service = keyof typeof SERVICES;
const SERVICE_IDS = Object.keys(SERVICES) as Service[];
const GAMES_OFFERED = 100;

interface Channel {
  readonly webhook: Schemas['Webhook'];
  readonly service: Service;
  /** The latest attempt to post to it. */
  readonly latest: Schemas['Delivery'] | undefined;
}

/** All the player's channels or, with a `raceId`, that race's. */
export function ChatChannels({ token, raceId }: { token: string; raceId?: string }): VNode {
  const load = useLoad(() => loadChannels(token, raceId));
  const request = { params: { query: { limit: GAMES_OFFERED } }, headers: bearer(token) };
  const games =
    useLoad(async () => (raceId ? null : answer(api.GET('/players/me/games', request)))).value?.items ?? [];
  const test = (id: string): Promise<unknown> =>
    answer(api.POST('/webhooks/{id}/test', about(id, token))).finally(load.retry);
  const remove = (id: string): Promise<void> =>
    answer(api.DELETE('/webhooks/{id}', about(id, token))).then(load.retry);

  function linkTo(gameId: string): VNode {
    const game = games.find(({ id }) => id === gameId);
    return <a href={pathTo(`/play/${gameId}`)}>{game ? titleOf(game) : t('account-chat-open-game')}</a>;
  }

  return (
    <section class="stack" aria-label={t('account-chat')}>
      {!raceId && <h2>{t('account-chat')}</h2>}
      <p class="quiet">{t(raceId ? 'race-host-chat-about' : 'account-chat-about')}</p>
      {!load.value && <Loading load={load} />}
      {load.value?.map((channel) => {
        const {
          webhook: { id, url, gameId, raceId: toldRace },
          service,
          latest,
        } = channel;
        // The rest of the address is a secret, and the screen may be shared.
        const title = t('account-chat-channel', { service: SERVICES[service].name, ending: url.slice(-4) });
        return (
          <div key={id} class="card stack" role="group" aria-label={title}>
            <strong>{title}</strong>
            <p class="quiet">
              {toldRace ? (
                <a href={pathTo(`/host/${toldRace}`)}>{t('race-host-chat-tells')}</a>
              ) : gameId ? (
                rich((slot) => t('account-chat-tells-one', { game: slot(linkTo(gameId)) }))
              ) : (
                t('account-chat-tells-all')
              )}
            </p>
            <p role="status">
              {t('account-chat-standing', { standing: standingOf(channel), status: latest?.status ?? 0 })}{' '}
              {latest?.reason && t('account-chat-reason', { reason: latest.reason })}
            </p>
            <div class="row">
              <ActionButton label={t('account-chat-test')} onPress={() => test(id)} />
              <ActionButton
                label={t('account-chat-remove')}
                look="plain danger"
                question={t(toldRace ? 'race-host-chat-remove-question' : 'account-chat-remove-question')}
                onPress={() => remove(id)}
              />
            </div>
          </div>
        );
      })}
      <NewChannel
        token={token}
        raceId={raceId}
        games={games.filter(({ endReason }) => !endReason)}
        onAdded={test}
      />
    </section>
  );
}

async function loadChannels(token: string, raceId?: string): Promise<Channel[]> {
  async function channelOf(webhook: Channel['webhook'], service: Service): Promise<Channel> {
    const { params, headers } = about(webhook.id, token);
    const request = { params: { ...params, query: { limit: 1 } }, headers };
    const { items } = await answer(api.GET('/webhooks/{id}/deliveries', request));
    return { webhook, service, latest: items.at(0) };
  }

  const { items } = await answer(api.GET('/webhooks', { headers: bearer(token) }));
  return Promise.all(
    items.flatMap((item) =>
      item.format === 'standard' || (raceId && item.raceId !== raceId) ? [] : [channelOf(item, item.format)],
    ),
  );
}

type Standing = 'disabled' | 'failing' | 'working' | 'unreached' | 'accepted' | 'refused';

function standingOf({ webhook: { enabled, failingSince }, latest }: Channel): Standing {
  if (!enabled) return 'disabled';
  if (latest?.type !== 'ping') return failingSince ? 'failing' : 'working';
  if (latest.status === null) return 'unreached';
  return latest.status < 300 ? 'accepted' : 'refused';
}

interface Props {
  readonly token: string;
  readonly raceId: string | undefined;
  readonly games: readonly Game[];
  readonly onAdded: (id: string) => Promise<unknown>;
}

function NewChannel({ token, raceId, games, onAdded }: Props): VNode {
  const [{ url, format, gameId, language }, bind, change] = useFields({
    url: '',
    format: SERVICE_IDS[0],
    gameId: '',
    language: ownLanguage,
  });

  function type(text: string): void {
    const host = /^\s*https:\/\/([^/]+)/.exec(text)?.[1] ?? '';
    change({ url: text, format: SERVICE_IDS.find((id) => SERVICES[id].host.test(host)) ?? format });
  }

  async function add(): Promise<void> {
    const body = { url: url.trim(), format, language, gameId: gameId || undefined, raceId };
    const request = api.POST('/webhooks', { headers: bearer(token), body });
    const { id } = await answer(request).catch(inOurWords({ 'quota-exceeded': t('account-chat-full') }));
    change({ url: '' });
    await onAdded(id);
  }

  return (
    <Form verb={t('account-chat-add')} onSubmit={add}>
      <Choice
        label={t('account-chat-service')}
        {...bind('format')}
        options={SERVICE_IDS.map((id) => [id, SERVICES[id].name])}
      />
      <p class="quiet">{t('account-chat-where', { service: format })}</p>
      <Field
        label={t('account-chat-address')}
        pointer="/url"
        advice={({ reason }) =>
          t(reason === 'webhook-duplicate' ? 'account-chat-duplicate' : 'account-chat-address-advice')
        }
        required
        value={url}
        onChange={type}
      />
      <LanguageChoice {...bind('language')} />
      {games.length > 0 && (
        <Choice
          label={t('account-chat-games')}
          {...bind('gameId')}
          options={[
            ['', t('account-chat-all-games')],
            ...games.map((game) => [game.id, titleOf(game)] as const),
          ]}
        />
      )}
    </Form>
  );
}
