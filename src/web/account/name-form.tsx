import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, refusedAs } from '../api/client.js';
import { currentSession, signIn, type Session } from '../browser/session.js';
import { withTimeZone } from '../browser/time-zone.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { language, t } from '../ui/say.js';
import { useFields } from '../ui/use-fields.js';
import { keptSignupKey } from './signup-key.js';

interface Props {
  readonly verb: string;
  readonly onSignedIn: (session: Session) => unknown;
}

/** Makes a player of a first visitor. A name is all that it asks, unless the server is closed. */
export function NameForm({ verb, onSignedIn }: Props): VNode {
  const [{ name, key }, bind] = useFields({ name: '', key: keptSignupKey() });
  const [refusedKey, setRefusedKey] = useState<string | null>(null);

  async function submit(): Promise<void> {
    const session = currentSession() ?? (await signUp(name.trim(), key.trim()));
    if (!session) return setRefusedKey(key);
    signIn(session);
    await onSignedIn(session);
  }

  return (
    <Form verb={verb} primary onSubmit={submit}>
      <Field
        label={t('account-name')}
        pointer="/name"
        required
        maxLength={NAME_LENGTH}
        autocomplete="given-name"
        {...bind('name')}
      />
      {refusedKey !== null && (
        <Field
          label={t('account-key')}
          fault={key === refusedKey ? t(key ? 'account-key-wrong' : 'account-key-needed') : null}
          {...bind('key')}
        />
      )}
    </Form>
  );
}

/** Null if the server wants another key. A key may itself end in punctuation, so it is tried whole first. */
async function signUp(name: string, key: string): Promise<Session | null> {
  try {
    return await withTimeZone((timeZone) =>
      answer(api.POST('/players', { body: { name, language, timeZone, signupKey: key || undefined } })),
    );
  } catch (error) {
    if (!refusedAs(error, 'forbidden')) throw error;
    const unpunctuated = key.replace(/[.,;:!?)\]>"']+$/, '');
    return unpunctuated === key ? null : signUp(name, unpunctuated);
  }
}
