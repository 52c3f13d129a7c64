import type { LoggerService } from '@nestjs/common';
import type { Log } from './log.js';

/** Passes Nest's own errors and warnings to the log, without its line for every module and route. */
export function nestLogger(log: Log): LoggerService {
  const error = (cause: unknown): void => log.error('Nest reports an error', {}, cause);
  const warn = (cause: unknown): void => log.warn('Nest reports a warning', {}, cause);
  return { fatal: error, error, warn, log: () => undefined };
}
