import type { VNode } from 'preact';
import { MailOff } from '../account/mail-off.js';
import { useAccount } from '../account/use-account.js';
import type { Session } from '../browser/session.js';
import { MailTrouble } from './mailed-seat.js';
import type { Table } from './table.js';

/** For a signed-in player: mail about this game that does not arrive, be it their own or, for its host, a seat's. */
export function MailNotices({ table, session }: { table: Table; session: Session }): VNode {
  const account = useAccount(session).value;
  return (
    <>
      {account && <MailOff account={account} gameId={table.game.id} />}
      <MailTrouble {...table} />
    </>
  );
}
