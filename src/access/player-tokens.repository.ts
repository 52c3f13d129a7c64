import { Injectable } from '@nestjs/common';
import { bytes, Database, type Prisma, type Transaction } from '../platform/database/index.js';
import { unknownToken } from './tokens.js';

/** One token of one player. */
export interface Device {
  readonly id: string;
  readonly tokenHash: string;
}

/**
 * A player has a token for each device. Every change locks the player's row and then checks its right again,
 * so requests that come at once take turns. One whose token has been ended meanwhile is refused.
 */
@Injectable()
export class PlayerTokensRepository {
  constructor(private readonly database: Database) {}

  /** Adds the token of a sign-in link that was mailed to this version of the player's address. False if that has changed. */
  addSignedIn({ id, tokenHash }: Device, emailVersion: number, keepOthers: boolean): Promise<boolean> {
    return this.database.$transaction(async (transaction) => {
      await lockPlayer(transaction, id);
      if ((await transaction.player.count({ where: { id, emailVersion, bannedAt: null } })) === 0)
        return false;
      if (!keepOthers)
        await transaction.token.deleteMany({ where: { playerId: id, pending: true, replaces: null } });
      await transaction.token.createMany({
        data: {
          hash: bytes(tokenHash),
          playerId: id,
          pending: !keepOthers,
          provedEmailVersion: emailVersion,
        },
      });
      return true;
    });
  }

  /** Adds a pending token, in place of any that the device asked for before and never used. */
  addReplacement(device: Device, newHash: string, keepsOthers: boolean): Promise<void> {
    return this.asDevice(device, async (transaction, { hash: replaces, provedEmailVersion }) => {
      const playerId = device.id;
      await transaction.token.deleteMany({ where: { playerId, replaces } });
      await transaction.token.createMany({
        data: { hash: bytes(newHash), playerId, pending: true, replaces, keepsOthers, provedEmailVersion },
      });
    });
  }

  /** The first use of a pending token ends the one that it replaces or, unless it keeps them, all the others. */
  activate(device: Device): Promise<void> {
    return this.asDevice(device, async (transaction, { hash, pending, replaces, keepsOthers }) => {
      if (!pending) return;
      await transaction.token.deleteMany({
        where: { playerId: device.id, hash: keepsOthers && replaces ? replaces : { not: hash } },
      });
      await transaction.token.updateMany({
        where: { hash },
        data: { pending: false, replaces: null, keepsOthers: null },
      });
    });
  }

  /** Ends the device's token, with any replacement that it has asked for. */
  end(device: Device): Promise<void> {
    return this.asDevice(device, async (transaction, { hash }) => {
      await transaction.token.deleteMany({
        where: { playerId: device.id, OR: [{ hash }, { replaces: hash }] },
      });
    });
  }

  endOthers(device: Device): Promise<void> {
    return this.asDevice(device, async (transaction, { hash }) => {
      await transaction.token.deleteMany({ where: { playerId: device.id, hash: { not: hash } } });
    });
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
    change: (transaction: Transaction, token: TokenRow) => Promise<Result>,
  ): Promise<Result> {
    return this.database.$transaction(async (transaction) => {
      await lockPlayer(transaction, id);
      const token = await transaction.token.findUnique({ where: { hash: bytes(tokenHash) } });
      if (!token) throw unknownToken();
      return change(transaction, token);
    });
  }
}

type TokenRow = Prisma.TokenGetPayload<object>;

async function lockPlayer(transaction: Transaction, id: string): Promise<void> {
  await transaction.$executeRaw`SELECT FROM players WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
