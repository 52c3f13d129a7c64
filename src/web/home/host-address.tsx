import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AddressStatus } from '../account/address-status.js';
import { EmailField } from '../account/recovery-form.js';
import { useAccount, type Account } from '../account/use-account.js';
import type { Session } from '../browser/session.js';
import { Form } from '../ui/fields.js';
import { Loading } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/say.js';
import { useReveal } from '../ui/use-reveal.js';

/** Leads a host through confirming their address, on a server that invites by mail only for such hosts. */
export function HostAddress({ session }: { session: Session }): VNode {
  const load = useAccount(session);
  const account = load.value;
  // Each step makes the section taller or shorter.
  const section = useReveal<HTMLElement>(
    account && [account.me.email, account.me.confirmationMail?.status].join(),
  );
  return (
    <section ref={section} class="stack" aria-label={t('home-host-address')}>
      {!account && <Loading load={load} />}
      {account?.me.emailConfirmed === false && <Steps {...account} />}
      {account?.me.emailConfirmed && <Notice look="notice good" alert text={t('home-host-address-done')} />}
    </section>
  );
}

function Steps(account: Account): VNode {
  const { me, change } = account;
  const [email, setEmail] = useState(me.email ?? '');
  return (
    <>
      <h2>{t('home-host-address')}</h2>
      <p role="alert">{t('home-host-address-why')}</p>
      <Form
        verb={t(me.email ? 'home-host-address-change' : 'home-host-address-send')}
        primary={!me.email}
        onSubmit={() => change({ email })}
      >
        <EmailField value={email} onChange={setEmail} />
      </Form>
      {me.email && <AddressStatus {...account} />}
    </>
  );
}
