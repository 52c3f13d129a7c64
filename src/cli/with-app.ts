import type { INestApplication } from '@nestjs/common';
import { createApp } from '../app.js';
import { Clock } from '../platform/clock.js';
import { connect } from '../platform/database/connect.js';
import { describeError, Log } from '../platform/log.js';
import { OperatorError } from '../platform/operator-error.js';
import { configOfExistingDatabase } from './config.js';
import { say, withProgress } from './terminal.js';

/**
 * Runs work that is safe to repeat on the server's database, and says the sentence that it gives. The app is
 * never started, so nothing runs in the background. What others must be told waits in the outbox.
 */
export async function withApp(
  act: 'erasure' | 'removal' | 'ban',
  work: (app: INestApplication) => Promise<string>,
): Promise<void> {
  const config = configOfExistingDatabase();
  const log = new Log(config, process.stderr);
  const clock = new Clock();
  const connection = await connect(config, log, clock);
  const app = await createApp({ config, log, clock, database: connection.database });
  try {
    say(
      await withProgress(
        () => `The ${act} is under way…`,
        () => work(app),
      ),
    );
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`The ${act} was cut short, and can be run again: ${describeError(error)}`);
  } finally {
    await app.close();
    await connection.close();
  }
}
