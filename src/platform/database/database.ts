import { Prisma, PrismaClient } from '../../generated/prisma/client.js';

/** The Prisma client, as a token to inject. Only repositories and the platform use it. */
export class Database extends PrismaClient {}

/**
 * The database within a transaction. The embedded one has a single connection, so code that holds
 * one of these must make every query through it: any other would wait for ever.
 */
export type Transaction = Prisma.TransactionClient;

export { Prisma };

/** Runs a statement whose one value, `json`, is JSON text. That is far cheaper than Prisma's decoding of columns. */
export async function queryJson<Row>(database: Transaction, statement: Prisma.Sql): Promise<Row[]> {
  const [{ json }] = await database.$queryRaw<[{ json: string | null }]>(statement);
  return json === null ? [] : (JSON.parse(json) as Row[]);
}

/** A `bytea` for Prisma. */
export function bytes(hex: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(hex, 'hex');
}
