import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import { currentSession, signIn, type Session } from '../browser/session.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';

interface Props {
  readonly verb: string;
  readonly onSignedIn: (session: Session) => unknown;
}

/** Makes a player of a first visitor. A name is all that it asks. */
export function NameForm({ verb, onSignedIn }: Props): VNode {
  const [name, setName] = useState('');

  async function submit(): Promise<void> {
    const session = currentSession() ?? (await answer(api.POST('/players', { body: { name: name.trim() } })));
    signIn(session);
    await onSignedIn(session);
  }

  return (
    <Form verb={verb} primary onSubmit={submit}>
      <Field
        label="Your name"
        required
        maxLength={NAME_LENGTH}
        autocomplete="given-name"
        value={name}
        onChange={setName}
      />
    </Form>
  );
}
