import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { serverMail } from '../api/server-mail.js';
import { Field, Form } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { useReveal } from '../ui/use-reveal.js';
import { askForSignInLink } from './asking-for-mail.js';

/** Asks for a sign-in link. The server does not tell whether it knows an address, so neither can this. */
export function RecoveryForm({ address = '' }: { address?: string }): VNode {
  const [email, setEmail] = useState(address);
  /** With the seconds to wait, if no mail was sent. */
  const [latest, setLatest] = useState<{ email: string; seconds: number } | null>(null);
  const asked = latest?.email === email ? latest : null;
  const notice = useReveal<HTMLParagraphElement>(asked);

  async function submit(): Promise<void> {
    setLatest(null);
    setLatest({ email, seconds: await askForSignInLink(email) });
  }

  const done = serverMail.sends ? 'account-recover-sent' : 'account-recover-saved';
  return (
    <Form verb={t(asked ? 'account-recover-again' : 'account-recover')} primary={!asked} onSubmit={submit}>
      {!serverMail.sends && <p class="notice">{t('account-no-mail')}</p>}
      <EmailField value={email} onChange={setEmail} />
      {asked && (
        <p ref={notice} class={asked.seconds > 0 ? 'notice bad' : 'notice'} role="status">
          {t(asked.seconds > 0 ? 'account-recover-wait' : done, asked)}
        </p>
      )}
    </Form>
  );
}

/** For the reader's own address. */
export function EmailField(props: {
  optional?: boolean;
  value: string;
  onChange: (email: string) => void;
}): VNode {
  const { optional, ...control } = props;
  const label = t(optional ? 'account-email-optional' : 'account-email');
  return (
    <Field
      label={label}
      pointer="/email"
      type="email"
      required={!optional}
      autocomplete="email"
      {...control}
    />
  );
}
