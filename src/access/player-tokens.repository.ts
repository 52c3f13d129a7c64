import { Injectable } from '@nestjs/common';
import { bytes, Database, type Transaction } from '../platform/database/index.js';
import { nextTokens, replacedBy, type PlayerToken, type TokenEvent, type TokenState } from './token-state.js';
import { unknownToken } from './tokens.js';

/** One token of one player. */
export interface Device {
  readonly id: string;
  readonly tokenHash: string;
}

/**
 * A player has a token for each device. Every change locks the player's row and then checks its right again,
 * so requests that come at once take turns. A request whose token has been ended meanwhile is refused.
 */
@Injectable()
export class PlayerTokensRepository {
  constructor(private readonly database: Database) {}

  /** Adds the token of a sign-in link that was mailed to this version of the player's address. False if that has changed. */
  addSignedIn({ id, tokenHash: hash }: Device, emailVersion: number, keepOthers: boolean): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      const tokens = await lockTokens(transaction, id);
      if ((await transaction.player.count({ where: { id, emailVersion, bannedAt: null } })) === 0)
        return false;
      const own: PlayerToken = {
        hash,
        state: { kind: keepOthers ? 'active' : 'recovery' },
        provedEmailVersion: emailVersion,
      };
      await store(transaction, id, tokens, nextTokens(own, tokens, { type: 'signed-in' }));
      return true;
    });
  }

  apply(device: Device, event: TokenEvent): Promise<void> {
    return this.asDevice(device, (transaction, own, others) =>
      store(transaction, device.id, [own, ...others], nextTokens(own, others, event)),
    );
  }

  /** Notes that the device has shown a code that was mailed to this version of its player's address. */
  async noteProof({ id, tokenHash }: Device, provedEmailVersion: number): Promise<void> {
    await this.database.token.updateMany({
      where: { hash: bytes(tokenHash), playerId: id },
      data: { provedEmailVersion },
    });
  }

  /** A replacement that waits to be used belongs to the device that asked for it, and is not counted. */
  countOthers({ id, tokenHash }: Device): Promise<number> {
    return this.database.token.count({
      where: { playerId: id, replaces: null, hash: { not: bytes(tokenHash) } },
    });
  }

  /** Runs a change to the player's account in a transaction, during which the device's token cannot be ended. */
  asDevice<Result>(
    { id, tokenHash }: Device,
    change: (transaction: Transaction, own: PlayerToken, others: PlayerToken[]) => Promise<Result>,
  ): Promise<Result> {
    return this.database.$transaction(async (transaction) => {
      const tokens = await lockTokens(transaction, id);
      const own = tokens.find(({ hash }) => hash === tokenHash);
      if (!own) throw unknownToken();
      return change(
        transaction,
        own,
        tokens.filter((token) => token !== own),
      );
    });
  }
}

async function lockTokens(transaction: Transaction, playerId: string): Promise<PlayerToken[]> {
  await transaction.$executeRaw`SELECT FROM players WHERE id = ${playerId}::uuid FOR NO KEY UPDATE`;
  const hex = (hash: Uint8Array): string => Buffer.from(hash).toString('hex');
  const rows = await transaction.token.findMany({ where: { playerId } });
  return rows.map(({ hash, state: kind, replaces, provedEmailVersion }) => ({
    hash: hex(hash),
    state: { kind, ...(replaces && { replaces: hex(replaces) }) } as TokenState,
    provedEmailVersion,
  }));
}

async function store(
  transaction: Transaction,
  playerId: string,
  before: PlayerToken[],
  after: PlayerToken[],
): Promise<void> {
  await transaction.token.deleteMany({
    where: { playerId, hash: { notIn: after.map(({ hash }) => bytes(hash)) } },
  });
  for (const token of after.filter((token) => !before.includes(token))) {
    const [hash, replaces] = [bytes(token.hash), replacedBy(token.state)];
    const update = { state: token.state.kind, replaces: replaces === null ? null : bytes(replaces) };
    const create = { hash, playerId, provedEmailVersion: token.provedEmailVersion, ...update };
    await transaction.token.upsert({ where: { hash }, create, update });
  }
}
