import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { about, answer, api, bearer } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { ActionButton } from '../ui/action-button.js';
import { Choice, Field, Form } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { inOurWords } from '../ui/trouble.js';

type Service = keyof typeof SERVICES;

interface Channel {
  readonly webhook: Schemas['Webhook'];
  readonly service: Service;
  /** The latest attempt to post to it. */
  readonly latest: Schemas['Delivery'] | undefined;
}

const SERVICES = {
  slack: {
    name: 'Slack',
    host: /(^|\.)slack\.com$/,
    where: 'In Slack, add an incoming webhook for the channel, and copy its address.',
  },
  discord: {
    name: 'Discord',
    host: /(^|\.)discord(app)?\.com$/,
    where:
      "In Discord, open the channel's settings, then Integrations and Webhooks, and copy a webhook's address.",
  },
};
const SERVICE_IDS = Object.keys(SERVICES) as Service[];

export function ChatChannels({ token }: { token: string }): VNode {
  const load = useLoad(() => loadChannels(token));
  const test = (id: string): Promise<unknown> =>
    answer(api.POST('/webhooks/{id}/test', about(id, token))).finally(load.retry);
  const remove = (id: string): Promise<void> =>
    answer(api.DELETE('/webhooks/{id}', about(id, token))).then(load.retry);

  return (
    <section class="stack" aria-label="Slack and Discord">
      <h2>Slack and Discord</h2>
      <p class="quiet">
        Have all your games told in a channel. Everyone there can watch them, and nobody can play for you.
      </p>
      {!load.value && <Loading load={load} />}
      {load.value?.map((channel) => {
        const { webhook, service } = channel;
        // The rest of the address is a secret, and the screen may be shared.
        const title = `${SERVICES[service].name} channel …${webhook.url.slice(-4)}`;
        return (
          <div key={webhook.id} class="card stack" role="group" aria-label={title}>
            <strong>{title}</strong>
            <p role="status">{standingOf(channel)}</p>
            <div class="row">
              <ActionButton label="Send a test" onPress={() => test(webhook.id)} />
              <ActionButton
                label="Remove"
                look="plain danger"
                question="Stop telling your games in this channel?"
                onPress={() => remove(webhook.id)}
              />
            </div>
          </div>
        );
      })}
      <NewChannel token={token} onAdded={test} />
    </section>
  );
}

async function loadChannels(token: string): Promise<Channel[]> {
  async function channelOf(webhook: Channel['webhook'], service: Service): Promise<Channel> {
    const { params, headers } = about(webhook.id, token);
    const request = { params: { ...params, query: { limit: 1 } }, headers };
    const { items } = await answer(api.GET('/webhooks/{id}/deliveries', request));
    return { webhook, service, latest: items.at(0) };
  }

  const { items } = await answer(api.GET('/webhooks', { headers: bearer(token) }));
  return Promise.all(
    items.flatMap((item) => (item.format === 'standard' ? [] : [channelOf(item, item.format)])),
  );
}

function standingOf({ webhook: { enabled, failingSince }, latest }: Channel): string {
  if (!enabled)
    return 'The service does not accept this address, so nothing is sent. Remove it, and add a new one.';
  if (latest?.type === 'ping') return testResult(latest);
  return failingSince
    ? 'Messages are not getting through. They are kept, and tried again.'
    : 'Your games are told here.';
}

function testResult({ status }: Schemas['Delivery']): string {
  if (status !== null && status < 300) return 'The test was accepted. Look for it in the channel.';
  const why = status === null ? 'nothing could be reached at this address' : `the service answered ${status}`;
  return `The test failed: ${why}. Test it again, or remove it and paste the whole address afresh.`;
}

function NewChannel({ token, onAdded }: { token: string; onAdded: (id: string) => Promise<unknown> }): VNode {
  const [url, setUrl] = useState('');
  const [format, setFormat] = useState<Service>('slack');

  function type(text: string): void {
    const host = /^\s*https:\/\/([^/]+)/.exec(text)?.[1] ?? '';
    setFormat(SERVICE_IDS.find((id) => SERVICES[id].host.test(host)) ?? format);
    setUrl(text);
  }

  async function add(): Promise<void> {
    const { id } = await answer(
      api.POST('/webhooks', { headers: bearer(token), body: { url: url.trim(), format } }),
    ).catch(
      inOurWords({ 'quota-exceeded': 'You have as many as this server allows. Remove one to make room.' }),
    );
    setUrl('');
    await onAdded(id);
  }

  return (
    <Form verb="Add and test" onSubmit={add}>
      <Choice
        label="Service"
        value={format}
        onChange={setFormat}
        options={SERVICE_IDS.map((id) => [id, SERVICES[id].name])}
      />
      <p class="quiet">{SERVICES[format].where}</p>
      <Field
        label="The webhook's address"
        pointer="/url"
        advice={() => 'Paste the whole address, which begins with https://.'}
        required
        value={url}
        onChange={type}
      />
    </Form>
  );
}
