import { ErasureService } from '../accounts/erasure.service.js';
import { createApp } from '../app.js';
import { Clock } from '../platform/clock.js';
import { connect } from '../platform/database/connect.js';
import { Problem } from '../platform/problems/problem.js';
import { isId } from '../platform/ids.js';
import { describeError, Log } from '../platform/log.js';
import { OperatorError } from '../platform/operator-error.js';
import { counted } from '../words/index.js';
import { configOfExistingDatabase } from './existing-database.js';
import { say, UsageError, withProgress } from './terminal.js';

export async function erase(who: string): Promise<void> {
  if (!isId(who) && !/^[^\s<>@]+@[^\s<>@]+$/.test(who))
    throw new UsageError(`"${who}" is neither an e-mail address nor a player's id.`);

  const config = configOfExistingDatabase();
  const log = new Log(config, process.stderr);
  const clock = new Clock();
  const connection = await connect(config, log, clock);
  // The app is never started, so nothing runs in the background. What others must be told waits in the outbox.
  const app = await createApp({ config, log, clock, database: connection.database });
  try {
    say(
      await withProgress(
        () => 'Erasing…',
        () => eraseWith(app.get(ErasureService), who),
      ),
    );
  } catch (error) {
    if (error instanceof Problem && error.code === 'not-found')
      throw new OperatorError(`There is no player with the id ${who}.`);
    throw new OperatorError(`The erasure was cut short, and can be run again: ${describeError(error)}`);
  } finally {
    await app.close();
    await connection.close();
  }
}

async function eraseWith(erasure: ErasureService, who: string): Promise<string> {
  if (isId(who)) {
    await erasure.erasePlayer(who.toLowerCase());
    return 'Erased the player.';
  }
  const { games, players } = await erasure.eraseAddress(who);
  return `Erased the address from ${counted(games, 'game')} and ${counted(players, 'player')}.`;
}
