import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import { Field, Form } from '../ui/fields.js';

export function RecoveryForm(): VNode {
  const [email, setEmail] = useState('');
  const [sentTo, setSentTo] = useState<string | null>(null);

  async function submit(): Promise<void> {
    await answer(api.POST('/players/recover', { body: { email } }));
    setSentTo(email);
  }

  return (
    <Form verb="Mail me a sign-in link" onSubmit={submit}>
      <Field
        label="Your e-mail"
        type="email"
        required
        autocomplete="email"
        value={email}
        onChange={setEmail}
      />
      {sentTo && (
        <p class="notice good" role="status">
          If {sentTo} is a confirmed address here, a link is on its way. Open it on this device.
        </p>
      )}
    </Form>
  );
}
