import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { about, answer, api, bearer } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { ActionButton } from '../ui/action-button.js';
import { Choice, Field, Form } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';

type Webhook = Schemas['Webhook'];
type Delivery = Schemas['Delivery'];
type Service = keyof typeof SERVICES;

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
  const load = useLoad(() => answer(api.GET('/webhooks', { headers: bearer(token) })));
  const [tests, setTests] = useState<Partial<Record<string, Delivery>>>({});

  async function test(id: string): Promise<void> {
    const delivery = await answer(api.POST('/webhooks/{id}/test', about(id, token))).finally(load.retry);
    setTests((earlier) => ({ ...earlier, [id]: delivery }));
  }

  const remove = (id: string): Promise<void> =>
    answer(api.DELETE('/webhooks/{id}', about(id, token))).then(load.retry);

  return (
    <section class="stack" aria-label="Slack and Discord">
      <h2>Slack and Discord</h2>
      <p class="quiet">
        Have all your games told in a channel. Everyone there can watch them, and nobody can play for you.
      </p>
      {!load.value && <Loading load={load} />}
      {load.value?.items.map((webhook) => {
        if (webhook.format === 'standard') return null;
        // The rest of the address is a secret, and the screen may be shared.
        const title = `${SERVICES[webhook.format].name} channel …${webhook.url.slice(-4)}`;
        return (
          <div key={webhook.id} class="card stack" role="group" aria-label={title}>
            <strong>{title}</strong>
            <p role="status">{standingOf(webhook, tests[webhook.id])}</p>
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

function standingOf({ enabled, failingSince }: Webhook, test: Delivery | undefined): string {
  if (test?.status && test.status < 300) return 'The test was accepted. Look for it in the channel.';
  if (!enabled)
    return 'The service does not accept this address, so nothing is sent. Remove it, and add a new one.';
  if (test)
    return `The test failed. ${test.error ?? `The service answered ${test.status}. Check that the whole address was copied.`}`;
  return failingSince
    ? 'Messages are not getting through. They are kept, and tried again.'
    : 'Your games are told here.';
}

function NewChannel({ token, onAdded }: { token: string; onAdded: (id: string) => Promise<void> }): VNode {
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
