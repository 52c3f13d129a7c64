import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field, Form } from '../ui/fields.js';
import { useReveal } from '../ui/use-reveal.js';
import { askForSignInLink, waitOf } from './asking-for-mail.js';

interface Request {
  readonly email: string;
  /** Above 0 if no mail was sent. */
  readonly waitSeconds: number;
}

/** Asks for a sign-in link. The server does not tell whether it knows an address, so neither can this. */
export function RecoveryForm({ address = '' }: { address?: string }): VNode {
  const [email, setEmail] = useState(address);
  const [latest, setLatest] = useState<Request | null>(null);
  const asked = latest?.email === email ? latest : null;
  const notice = useReveal<HTMLParagraphElement>(asked);

  async function submit(): Promise<void> {
    setLatest(null);
    setLatest({ email, waitSeconds: await askForSignInLink(email) });
  }

  return (
    <Form verb={asked ? 'Ask again' : 'Mail me a sign-in link'} primary={!asked} onSubmit={submit}>
      <Field
        label="Your e-mail"
        pointer="/email"
        type="email"
        required
        autocomplete="email"
        value={email}
        onChange={setEmail}
      />
      {asked && (
        <p ref={notice} class={asked.waitSeconds > 0 ? 'notice bad' : 'notice'} role="status">
          {asked.waitSeconds > 0
            ? `No mail was sent: that address has been asked for too often. Use the newest link that you have, or ask again in ${waitOf(asked.waitSeconds)}.`
            : `If ${email} is a confirmed address here, we are sending it a link. Open that on this device. If nothing comes, check the spelling and your spam folder.`}
        </p>
      )}
    </Form>
  );
}
