import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ladderpost } from '../support/program.js';
import { useService } from '../support/service.js';

const service = useService();

const mailIn = (folder) => (existsSync(join(folder, 'outbox')) ? readdirSync(join(folder, 'outbox')) : []);

/** Runs each command while the server is stopped. */
async function whileStopped(...commands) {
  const { dataDir, databaseUrl = '' } = service.config();
  const env = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
  const results = [];
  await service.restart(async () => {
    const mail = mailIn(dataDir);
    for (const args of commands) results.push(await ladderpost(args, { env }));
    results.push(mailIn(dataDir).filter((name) => !mail.includes(name)));
  });
  return results;
}

test('an erased player is gone from the database, and their game still passes audit', async () => {
  const host = await service.newPlayer('Ermintrude');
  const game = await host.newGame({ seats: [{ playerId: host.id }, { name: 'Ben' }] });
  await host.roll(game);

  const [erased, twice, dump] = await whileStopped(['erase', host.id], ['erase', host.id], ['dump']);
  expect(erased).toMatchObject({ code: 0, stdout: 'Erased the player.\n' });
  expect(twice).toMatchObject({
    code: 1,
    stderr: `ladderpost: There is no player with the id ${host.id}.\n`,
  });
  expect(dump.stdout).toContain("'Ben'");
  expect(dump.stdout).not.toContain('Ermintrude');

  await host.get('/players/me').expect(401);
  expect(await service.read(`/games/${game.id}`)).toMatchObject({ status: 'finished', winnerSeat: 1 });
  expect(await service.read(`/games/${game.id}/audit`)).toMatchObject({ valid: true, turnsChecked: 2 });
});

test('an erased address is gone from seats and players, and the command sends no mail', async () => {
  const host = await service.newPlayer();
  await service.newPlayer('Gran', { email: 'gran@example.org' });
  await host.newGame({
    seats: [
      { name: 'Gran', email: 'gran@example.org' },
      { name: 'Kit', email: 'kit@example.org' },
    ],
  });

  const [erased, dump, newMail] = await whileStopped(['erase', 'Gran@Example.org'], ['dump']);
  expect(erased).toMatchObject({ code: 0, stdout: 'Erased the address from 1 game and 1 player.\n' });
  expect(dump.stdout).toContain('kit@example.org');
  expect(dump.stdout).not.toContain('gran@example.org');
  expect(newMail).toEqual([]);
});
