import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pathTo } from '../browser/addresses.js';
import { currentSession, type Session } from '../browser/session.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { Loading } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { useFields } from '../ui/use-fields.js';
import { AddressStatus } from './address-status.js';
import { ChatChannels } from './chat-channels.js';
import { Devices } from './devices.js';
import { MailOff } from './mail-off.js';
import { EmailField, RecoveryForm } from './recovery-form.js';
import { useAccount, type Account } from './use-account.js';
import { YourData } from './your-data.js';

export function AccountPage(): VNode {
  const session = currentSession();
  if (session)
    return (
      <Page title={t('account-title')} narrow>
        <Sections session={session} />
      </Page>
    );
  return (
    <Page title={t('account-sign-in')} narrow>
      <RecoveryForm />
      <p class="quiet">
        {t('account-never-confirmed')} <a href={pathTo('/')}>{t('account-start-with-name')}</a>
      </p>
    </Page>
  );
}

function Sections({ session }: { session: Session }): VNode {
  const load = useAccount(session);
  const account = load.value;
  if (!account) return <Loading load={load} />;
  return (
    <>
      <p class="quiet">{t('account-stats', account.me.stats)}</p>
      <MailOff account={account} />
      <Details {...account} />
      <AddressStatus {...account} />
      <Devices {...account} />
      <ChatChannels token={session.token} />
      <YourData {...account} />
    </>
  );
}

function Details({ me, change }: Account): VNode {
  const [typed, bind] = useFields({ name: me.name, email: me.email ?? '' });
  const [saved, setSaved] = useState<typeof typed | null>(null);
  const save = (): Promise<void> =>
    change({ name: typed.name.trim(), email: typed.email || null }).then(() => setSaved(typed));

  return (
    <Form verb={t('account-save')} primary onSubmit={save}>
      <Field label={t('account-name')} pointer="/name" required maxLength={NAME_LENGTH} {...bind('name')} />
      <EmailField optional {...bind('email')} />
      {me.emailConfirmed && typed.email.toLowerCase() !== me.email && (
        <Notice text={t('account-loses-address')} />
      )}
      {saved === typed && <Notice look="quiet" text={t('account-saved')} />}
    </Form>
  );
}
