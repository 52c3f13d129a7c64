import { Clock } from '../platform/clock.js';
import { Config } from '../platform/config.js';
import { Log } from '../platform/log.js';
import { unreadEnvFile } from './env-file.js';

/** Serves until SIGTERM or SIGINT. */
export async function serve(): Promise<void> {
  const config = new Config(process.env);
  const log = new Log(config);
  // A server that its owner believes closed must not start open.
  const warning = unreadEnvFile(config.signupKey ? [] : ['SIGNUP_KEY', 'SIGNUP_KEY_FILE']);
  if (warning) log.warn(warning);
  // Loading takes a while, and a bad setting should not have to wait for it.
  const { startServer } = await import('../server.js');
  const server = await startServer({ config, log, clock: new Clock() });

  const database = config.databaseUrl ? 'PostgreSQL' : config.dataDir;
  log.info(`Ladderpost is ready. Play at ${config.publicUrl}/ and read the API at ${config.publicUrl}/docs`, {
    port: config.port,
    database,
  });

  // The listeners stay: under npm, one Ctrl-C arrives twice, and the second must not cut the stop short.
  await new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  log.info('Stopping');
  await server.stop();
}
