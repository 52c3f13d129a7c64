import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import { Environment, type Mailbox } from './environment.js';
import { OperatorError } from './operator-error.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
/** An address may have 64 characters before its `@`, and a reply's code takes 32 of them and a `+`. */
const LONGEST_REPLY_NAME = 31;
const SECRETS = ['DATABASE_URL', 'SMTP_URL', 'IMAP_URL', 'INBOUND_SECRET', 'SIGNUP_KEY', 'METRICS_TOKEN'];

/** Every setting, checked once at the start. */
export class Config {
  /** When 0 was asked for, the server puts the port that it was given here. */
  port: number;
  readonly host: string;
  /** Undefined for the embedded database. */
  readonly databaseUrl: string | undefined;
  /** Undefined leaves it to the URL's `connection_limit`. */
  readonly databasePoolSize: number | undefined;
  readonly dataDir: string;
  /** Where the server writes a dump each day. */
  readonly backupDir: string | undefined;
  readonly smtpUrl: string | undefined;
  readonly mailFrom: Mailbox | undefined;
  /** The address that takes replies and bounces, each with a code after a `+`. */
  readonly mailReplyTo: string | undefined;
  readonly imapUrl: string | undefined;
  readonly inboundSecret: string | undefined;
  /** Requests a minute. 0 turns this off, and the quotas, but for the `allowances` that are stated. */
  readonly rateLimit: number;
  readonly quotas: Record<'players' | 'invitations' | 'recipient' | 'webhooks', number>;
  /** What one host may make or have played in a day. Undefined is no limit. */
  readonly allowances: Record<'games' | 'boards' | 'botTurns', number | undefined>;
  readonly signupKey: string | undefined;
  readonly metricsToken: string | undefined;
  readonly invitationsNeedAddress: boolean;
  /** Undefined keeps every game. */
  readonly retentionDays: number | undefined;
  readonly webhookAllowPrivate: boolean;
  readonly corsOrigins: '*' | string[];
  /** All proxies, none, or those at these addresses. */
  readonly trustProxy: boolean | string[];
  readonly logLevel: (typeof LOG_LEVELS)[number];
  private readonly givenPublicUrl: string | undefined;

  constructor(variables: NodeJS.ProcessEnv) {
    const env = new Environment(variables, SECRETS);
    this.port = env.integer('PORT', 3000, { max: 65_535 });
    this.host = env.text('HOST') ?? '127.0.0.1';
    this.databaseUrl = env.url('DATABASE_URL', ['postgresql', 'postgres']);
    this.databasePoolSize = env.count('DATABASE_POOL_SIZE', 1000);
    this.dataDir = resolve(env.text('DATA_DIR') ?? '.data');
    const backupDir = env.text('BACKUP_DIR') ?? (this.databaseUrl ? 'none' : join(this.dataDir, 'backups'));
    this.backupDir = backupDir.toLowerCase() === 'none' ? undefined : backupDir;
    this.givenPublicUrl = env.url('PUBLIC_URL', ['https', 'http'])?.replace(/\/+$/, '');
    this.smtpUrl = env.url('SMTP_URL', ['smtp', 'smtps']);
    if (this.smtpUrl && !this.givenPublicUrl)
      throw new OperatorError(
        'PUBLIC_URL must be set with SMTP_URL, or the links in mail would not open. Give the address at which players reach this server, such as https://games.example.org.',
      );
    this.mailFrom = env.mailbox('MAIL_FROM');
    this.mailReplyTo = env.address('MAIL_REPLY_TO', LONGEST_REPLY_NAME);
    this.imapUrl = env.url('IMAP_URL', ['imaps', 'imap']);
    this.inboundSecret = env.text('INBOUND_SECRET');
    this.rateLimit = env.integer('RATE_LIMIT', 1200);
    this.quotas = {
      players: env.integer('QUOTA_PLAYERS_PER_HOUR', 60),
      invitations: env.integer('QUOTA_INVITATIONS_PER_DAY', 50),
      recipient: env.integer('QUOTA_RECIPIENT_PER_DAY', 10),
      webhooks: env.integer('QUOTA_WEBHOOKS', 5),
    };
    const daily = (name: string, usual: number): number | undefined =>
      env.count(name) ?? (this.rateLimit === 0 ? undefined : usual);
    this.allowances = {
      games: daily('QUOTA_GAMES_PER_DAY', 2000),
      boards: daily('QUOTA_BOARDS_PER_DAY', 1000),
      botTurns: daily('QUOTA_BOT_TURNS_PER_DAY', 200_000),
    };
    this.signupKey = env.text('SIGNUP_KEY');
    this.metricsToken = env.text('METRICS_TOKEN');
    const strangersCanMail = this.smtpUrl !== undefined && this.signupKey === undefined;
    this.invitationsNeedAddress = env.flag('INVITATIONS_NEED_ADDRESS', strangersCanMail);
    this.retentionDays = env.count('RETENTION_DAYS', 36_500);
    this.webhookAllowPrivate = env.flag('WEBHOOK_ALLOW_PRIVATE');
    this.corsOrigins =
      (env.text('CORS_ORIGINS') ?? '*') === '*'
        ? '*'
        : env.list('CORS_ORIGINS', '* or origins such as https://example.org', isOrigin);
    this.trustProxy = env.isFlag('TRUST_PROXY')
      ? env.flag('TRUST_PROXY')
      : env.list('TRUST_PROXY', 'true, false or addresses such as 10.0.0.0/8', isAddressRange);
    this.logLevel = env.choice('LOG_LEVEL', LOG_LEVELS, 'info');
  }

  /** The base of every link. Never taken from a request, whose headers anyone can write. */
  get publicUrl(): string {
    const host = this.host === '0.0.0.0' || this.host === '::' ? 'localhost' : this.host;
    return this.givenPublicUrl ?? `http://${isIP(host) === 6 ? `[${host}]` : host}:${this.port}`;
  }
}

function isOrigin(text: string): boolean {
  return URL.canParse(text) && new URL(text).origin === text;
}

function isAddressRange(text: string): boolean {
  const [address, bits = '1'] = text.split('/');
  const version = isIP(address);
  return version !== 0 && /^[1-9]\d*$/.test(bits) && Number(bits) <= (version === 4 ? 32 : 128);
}
