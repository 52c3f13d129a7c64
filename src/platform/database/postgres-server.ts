import pg from 'pg';
import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import type { DatabaseUrl } from './database-url.js';
import { chooseSchema, type SchemaChoice } from './schema.js';
import { inSession, type Session } from './session.js';

const OLDEST_POSTGRES = 15;
const NO_TLS = 'does not support SSL';

export interface PostgresServer {
  readonly config: pg.ClientConfig;
  readonly schema: string;
}

/** Finds the way to a server that works, and the schema to use there. */
export async function findServer(url: DatabaseUrl, log: Log): Promise<PostgresServer> {
  const config = await firstThatConnects(url);
  const { schema, isDefault } = await inSession(config, (session) => survey(session, url.schema));
  if (typeof config.ssl === 'object' && !config.ssl.rejectUnauthorized)
    log.warn(
      "The database's certificate is not checked. Put sslmode=verify-full in DATABASE_URL, with sslrootcert if it is not publicly signed.",
    );
  return { config: isDefault ? config : await withSearchPath(config, schema), schema };
}

async function firstThatConnects({ routes, statesSslMode }: DatabaseUrl): Promise<pg.ClientConfig> {
  const failures: Error[] = [];
  for (const route of routes) {
    try {
      return await inSession(route, () => Promise.resolve(route));
    } catch (error) {
      failures.push(error as Error);
    }
  }
  const failure = failures.find(({ message }) => !message.includes(NO_TLS)) ?? failures[0];
  throw statesSslMode ? failure : new OperatorError(failure.message + tlsAdvice(failure));
}

function tlsAdvice({ message }: Error): string {
  if (message.includes(NO_TLS))
    return '. If the network to it is private, add sslmode=disable to DATABASE_URL.';
  return /certificate/i.test(message)
    ? '. Add sslmode=verify-ca&sslrootcert=FILE to DATABASE_URL, with the certificate of its authority, or sslmode=require to encrypt with no check.'
    : '';
}

async function survey(session: Session, schema: string | undefined): Promise<SchemaChoice> {
  const version = parseInt(await show(session, 'server_version'));
  if (version >= OLDEST_POSTGRES) return chooseSchema(session, schema);
  throw new OperatorError(
    `DATABASE_URL leads to PostgreSQL ${version}, but ${OLDEST_POSTGRES} or later is needed.`,
  );
}

/**
 * The path is asked for as the connection opens. A pooler refuses or ignores that, which shows here,
 * whereas a `SET` would seem to work and then be lost between transactions.
 */
async function withSearchPath(config: pg.ClientConfig, schema: string): Promise<pg.ClientConfig> {
  const path = pg.escapeIdentifier(schema);
  const option = `-c search_path=${path.replace(/[\s\\]/g, '\\$&')}`;
  const changed = { ...config, options: `${config.options ?? process.env.PGOPTIONS ?? ''} ${option}` };
  const found = await inSession(changed, (session) => show(session, 'search_path')).catch(() => undefined);
  if (found === path) return changed;
  throw new OperatorError(
    `The schema ${schema} cannot be chosen through this connection, as happens behind a pooler. Make it the role's own: CREATE SCHEMA IF NOT EXISTS ${path}; ALTER ROLE ${pg.escapeIdentifier(config.user ?? '')} SET search_path = ${path}`,
  );
}

async function show(session: Session, setting: string): Promise<string> {
  return (await session.query<Record<string, string>>(`SHOW ${setting}`)).rows[0][setting];
}
