import { Config } from '../../src/platform/config.js';
import { connect } from '../../src/platform/database/connect.js';
import { upkeepOf } from '../../src/platform/database/embedded-upkeep.js';
import { Log } from '../../src/platform/log.js';
import { embeddedDatabase } from '../support/databases.js';

it('analyses and checkpoints the embedded database, but only after a write', async () => {
  const config = new Config({ ...embeddedDatabase().env, LOG_LEVEL: 'silent' });
  const { database, close } = await connect(config, new Log(config));
  const upkeep = upkeepOf(database.pool);
  const stateAfterUpkeep = async () => {
    await upkeep();
    const { rows } = await database.pool.query(
      `SELECT reltuples AS players, checkpoint_lsn FROM pg_class, pg_control_checkpoint() WHERE relname = 'players'`,
    );
    return rows[0];
  };
  try {
    // Reading the catalogs just after they were analysed can itself write to the log.
    for (let round = 0; round < 3; round++) await stateAfterUpkeep();
    const idle = await stateAfterUpkeep();
    expect(await stateAfterUpkeep()).toEqual(idle);

    await database.player.create({ data: { id: crypto.randomUUID(), name: 'Ada', createdAt: new Date() } });
    const written = await stateAfterUpkeep();
    expect(written.players).toBe(1);
    expect(written.checkpoint_lsn).not.toBe(idle.checkpoint_lsn);
  } finally {
    await close();
  }
});
