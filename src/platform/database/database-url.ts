import { existsSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import type { ConnectionOptions as TlsOptions } from 'node:tls';
import type { ClientConfig } from 'pg';
import { parseIntoClientConfig } from 'pg-connection-string';
import { eitherOf } from '../../words/index.js';
import { SECOND } from '../clock.js';
import { describeError } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { isThisMachine } from '../this-machine.js';

const CONNECT_SECONDS = 3;
const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];
const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
/** What the driver's own `ssl` parameter, and its mode `no-verify`, come to. */
const DRIVER_MODES = new Map([
  ['true', 'verify-full'],
  ['1', 'verify-full'],
  ['false', 'disable'],
  ['0', 'disable'],
  ['no-verify', 'require'],
]);
/** The driver gives these other meanings than libpq does, so it is not shown them. */
const READ_HERE = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey'];

export interface DatabaseUrl {
  /** The ways to connect, to be tried in order: `sslmode=prefer` has one with TLS, and one without. */
  readonly routes: readonly ClientConfig[];
  readonly statesSslMode: boolean;
  readonly schema: string | undefined;
  readonly poolSize: number | undefined;
  /** False behind a pooler that is said to lose them. */
  readonly namedStatements: boolean;
}

/** Reads a URL as libpq does, with the parameters that Prisma adds. */
export function readDatabaseUrl(url: string, variables = process.env): DatabaseUrl {
  const [address, query] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const forDriver = new URLSearchParams([...parameters].filter(([name]) => !READ_HERE.includes(name)));
  const parsed = parseIntoClientConfig(`${address}?${forDriver.toString()}`);
  const waits = ['connect_timeout', 'pool_timeout'].map((name) => wholeNumber(parameters, name, 0));
  const common: ClientConfig = {
    ...parsed,
    user: parsed.user || variables.PGUSER || variables.USER || userInfo().username,
    database: parameters.get('dbname') ?? parsed.database,
    // The driver has one limit for both waits.
    connectionTimeoutMillis: (waits[0] ?? waits[1] ?? CONNECT_SECONDS) * SECOND,
    enableChannelBinding: requiresBinding(parameters.get('channel_binding') || variables.PGCHANNELBINDING),
    keepAlive: true,
  };

  const hosts = hostsOf(parsed.host || variables.PGHOST, parsed.port ?? variables.PGPORT ?? 5432);
  return {
    routes: hosts.flatMap((host) =>
      // libpq never uses TLS on a socket.
      (host.startsWith('/') ? [false] : tlsChoices(parameters, variables, host)).map((ssl) => ({
        ...common,
        host,
        ssl,
      })),
    ),
    statesSslMode: statedMode(parameters, variables) !== undefined,
    schema: parameters.get('schema') || undefined,
    poolSize: wholeNumber(parameters, 'connection_limit', 1),
    namedStatements: parameters.get('pgbouncer') !== 'true',
  };
}

/** A URL with no host means this machine's socket. Where there is none, or it refuses, TCP is tried too. */
function hostsOf(host: string | undefined, port: number | string): string[] {
  if (host?.includes(',')) throw new OperatorError('DATABASE_URL must name one host, not several.');
  if (host) return [host];
  return [...SOCKET_FOLDERS.filter((folder) => existsSync(`${folder}/.s.PGSQL.${port}`)), 'localhost'];
}

function statedMode(parameters: URLSearchParams, variables: NodeJS.ProcessEnv): string | undefined {
  const given = parameters.get('sslmode') || parameters.get('ssl') || variables.PGSSLMODE;
  return given ? (DRIVER_MODES.get(given) ?? given) : undefined;
}

function requiresBinding(given: string | undefined): boolean {
  if (!given || ['disable', 'prefer', 'require'].includes(given)) return given === 'require';
  throw new OperatorError(
    `DATABASE_URL must have a channel_binding of disable, prefer or require, not "${given}".`,
  );
}

function tlsChoices(
  parameters: URLSearchParams,
  variables: NodeJS.ProcessEnv,
  host: string,
): (TlsOptions | false)[] {
  const setting = (name: string): string | undefined =>
    parameters.get(name) || variables[`PG${name.toUpperCase()}`] || undefined;
  const file = (name: string): Buffer | undefined => readNamedFile(name, setting(name));
  const systemRoots = setting('sslrootcert') === 'system';
  // libpq's own default is `prefer` everywhere, which lets anyone on the way read the password and the data.
  const mode =
    statedMode(parameters, variables) ?? (isThisMachine(host) && !systemRoots ? 'prefer' : 'verify-full');
  if (!SSL_MODES.includes(mode))
    throw new OperatorError(`DATABASE_URL must have an sslmode of ${eitherOf(SSL_MODES)}, not "${mode}".`);
  if (mode === 'disable') return [false];

  // To libpq `sslcert` is the client's certificate, and comes with a key. To Prisma it is the authority's.
  const key = file('sslkey');
  const ca = systemRoots ? undefined : (file('sslrootcert') ?? (key ? undefined : file('sslcert')));
  const accept = parameters.get('sslaccept');
  const checked =
    mode.startsWith('verify') ||
    accept === 'strict' ||
    systemRoots ||
    (ca !== undefined && accept !== 'accept_invalid_certs');
  // A public authority signs for anyone, so only a given one makes the host's name needless.
  const anyName = ca !== undefined && mode !== 'verify-full' && accept !== 'strict';
  const tls: TlsOptions = {
    host,
    ca,
    key,
    cert: key && file('sslcert'),
    pfx: file('sslidentity'),
    passphrase: setting('sslpassword'),
    rejectUnauthorized: checked,
    ...(anyName && { checkServerIdentity: () => undefined }),
  };
  // A certificate that fails its check must not lead to a connection with no TLS at all.
  if (checked || mode === 'require' || parameters.get('sslnegotiation') === 'direct') return [tls];
  return mode === 'allow' ? [false, tls] : [tls, false];
}

function readNamedFile(name: string, path: string | undefined): Buffer | undefined {
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (error) {
    throw new OperatorError(`The ${name} of DATABASE_URL cannot be read: ${describeError(error)}`);
  }
}

function wholeNumber(parameters: URLSearchParams, name: string, least: number): number | undefined {
  const text = parameters.get(name);
  if (!text) return undefined;
  if (/^\d{1,6}$/.test(text) && Number(text) >= least) return Number(text);
  throw new OperatorError(
    `DATABASE_URL must have a whole number from ${least} as its ${name}, not "${text}".`,
  );
}
