import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { PinoPretty } from 'pino-pretty';
import type { Config } from './config.js';

type Fields = Record<string, string | number | boolean | null | undefined>;

/** JSON lines, or readable ones on a terminal. It takes plain values only, so no row or request can slip in whole. */
export class Log {
  private readonly logger: Logger;

  constructor({ logLevel }: Config, output: DestinationStream = standardOutput()) {
    const formatters = { level: (level: string) => ({ level }) };
    this.logger = pino(
      { level: logLevel, base: null, timestamp: stdTimeFunctions.isoTime, formatters },
      output,
    );
  }

  info(message: string, fields: Fields = {}): void {
    this.logger.info(fields, message);
  }

  warn(message: string, fields: Fields = {}, error?: unknown): void {
    this.logger.warn(error ? { ...fields, error: describeError(error) } : fields, message);
  }

  error(message: string, fields: Fields, error: unknown): void {
    const stack =
      error instanceof Error ? error.stack?.split('\n').filter((line) => /^\s+at /.test(line)) : [];
    this.logger.error({ ...fields, error: describeError(error), stack: stack?.join('\n') }, message);
  }
}

function standardOutput(): DestinationStream {
  return process.stdout.isTTY ? PinoPretty({ singleLine: true, sync: true }) : destination({ sync: false });
}

/** One line about an error. Messages from libraries may quote values, so whatever looks like a secret or an address goes. */
export function describeError(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const message = cause instanceof Error ? cause.message : String(cause);
  return (message.trim().split('\n').at(-1) ?? '')
    .slice(0, 500)
    .replace(/[^\s<>"'`]+@[^\s<>"'`]+/g, '[address]')
    .replace(/\blp[a-z]?_[\w-]+|[0-9a-f]{32,}/g, '[secret]');
}
