import { Config } from '../platform/config.js';
import { hasEmbeddedDatabase } from '../platform/database/embedded-folder.js';
import { OperatorError } from '../platform/operator-error.js';
import { unreadEnvFile } from './env-file.js';
import { complain } from './terminal.js';

/** The server's settings, for a command. With a `.env` unread, it may be about to work on the wrong database. */
export function commandConfig(): Config {
  const warning = unreadEnvFile();
  if (warning) complain(warning);
  return new Config(process.env);
}

/** The settings, for a command that would seem to succeed on a new, empty database if run in the wrong folder. */
export function configOfExistingDatabase(): Config {
  const config = commandConfig();
  if (config.databaseUrl || hasEmbeddedDatabase(config.dataDir)) return config;
  throw new OperatorError(
    `There is no database in ${config.dataDir}. Set DATA_DIR or DATABASE_URL as for the server.`,
  );
}
