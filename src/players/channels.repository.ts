import type { Transaction } from '../platform/database/index.js';

/** The channel that a confirmed address switches on. */
export const MAIL_CHANNEL = 'mail';

/** Notes whether a channel can reach a player. A game whose people no channel can reach stores no events. */
export async function setChannel(
  transaction: Transaction,
  playerId: string,
  channel: string,
  on: boolean,
): Promise<void> {
  await transaction.$executeRaw`
    UPDATE players SET channels = CASE WHEN ${on}::boolean THEN channels || ${channel}::text ELSE array_remove(channels, ${channel}::text) END
    WHERE id = ${playerId}::uuid AND (${channel}::text = ANY (channels)) <> ${on}::boolean`;
}
