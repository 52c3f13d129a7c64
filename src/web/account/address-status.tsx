import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../api/types.js';
import { signOutIfUnknown } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Fold } from '../ui/sections.js';
import { useReveal } from '../ui/use-reveal.js';
import { askForConfirmation, waitOf } from './asking-for-mail.js';
import { RecoveryForm } from './recovery-form.js';

type Mail = Schemas['ConfirmationMail'];

/** How soon to look again: the mail may leave, or its link be opened on another device. */
const LOOK_AGAIN_MS = { pending: 1000, otherwise: 10_000 };
const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short' });

interface Props {
  readonly me: Schemas['Me'];
  readonly token: string;
  readonly refresh: () => Promise<void>;
}

/** Says how the player's address stands, and offers the next step. */
export function AddressStatus(props: Props): VNode {
  const { email, emailProved, confirmationMail } = props.me;
  if (email === null)
    return (
      <p class="quiet">
        With an address you are told when it is your turn, and can sign in on another device.
      </p>
    );
  if (confirmationMail) return <Unconfirmed key={email} {...props} email={email} mail={confirmationMail} />;
  return (
    <>
      <p class="quiet" role="status">
        Your address is confirmed.
      </p>
      {!emailProved && (
        <Fold title="Missing a game that you were invited to by mail?">
          <p>Such games are listed on a device once it has opened a sign-in link.</p>
          <RecoveryForm address={email} />
        </Fold>
      )}
    </>
  );
}

function Unconfirmed({ token, refresh, email, mail }: Props & { email: string; mail: Mail }): VNode {
  const [waitSeconds, setWaitSeconds] = useState(0);
  const refusal = useReveal<HTMLParagraphElement>(waitSeconds);
  const { status } = mail;

  useEffect(() => {
    const pause = LOOK_AGAIN_MS[status === 'pending' ? status : 'otherwise'];
    // A look that fails changes nothing, and the next may succeed.
    const timer = setInterval(() => {
      if (!document.hidden) refresh().catch(() => null);
    }, pause);
    return () => clearInterval(timer);
  }, [status]);

  async function send(): Promise<void> {
    setWaitSeconds(await askForConfirmation(token).catch(signOutIfUnknown));
    await refresh();
  }

  return (
    <div class="stack">
      <p class={status === 'pending' || status === 'sent' ? 'notice' : 'notice bad'} role="status">
        {sentenceOf(email, mail)}
      </p>
      {status !== 'pending' && status !== 'delayed' && (
        <ActionButton
          label={status === 'withheld' ? 'Send the link' : 'Send the link again'}
          onPress={send}
        />
      )}
      {waitSeconds > 0 && (
        <p ref={refusal} class="notice bad" role="alert">
          No new mail was sent. You can ask again in {waitOf(waitSeconds)}.
        </p>
      )}
    </div>
  );
}

function sentenceOf(email: string, { status, askedAt }: Mail): string {
  switch (status) {
    case 'pending':
      return `We are sending a link to ${email}…`;
    case 'sent':
      return `Open the link that we mailed you at ${email} to confirm your address. You asked for it on ${TIME.format(new Date(askedAt ?? 0))}.`;
    case 'delayed':
      return `Our mail to ${email} has not gone through yet. We will keep trying.`;
    case 'failed':
      return `Our mail to ${email} could not be delivered. Check the address above.`;
    case 'withheld':
      return `No mail has gone to ${email}, because too many were asked for in one day.`;
    case 'lapsed':
      return `The link that went to ${email} is too old to confirm your address.`;
  }
}
