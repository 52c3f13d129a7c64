import { Config } from '../platform/config.js';
import { hasEmbeddedDatabase } from '../platform/database/embedded-folder.js';
import { OperatorError } from '../platform/operator-error.js';

/** The settings, for a command that would seem to succeed on a new, empty database if run in the wrong folder. */
export function configOfExistingDatabase(): Config {
  const config = new Config(process.env);
  if (config.databaseUrl || hasEmbeddedDatabase(config.dataDir)) return config;
  throw new OperatorError(
    `There is no database in ${config.dataDir}. Set DATA_DIR or DATABASE_URL as for the server.`,
  );
}
