import { FeedRepository } from '../../src/channels/webhooks/feed/feed.repository.js';
import { GameEditor } from '../../src/games/index.js';
import { BanService, RemovalService } from '../../src/moderation/index.js';
import { Database } from '../../src/platform/database/database.js';
import { Housekeeping } from '../../src/platform/housekeeping.js';
import { outcome } from '../support/client.js';
import { onPostgres } from '../support/databases.js';
import { readEvents } from '../support/event-reader.js';
import { eventually } from '../support/eventually.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { ladderpost } from '../support/program.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';
import { tablesHolding } from '../support/tables.js';

const mailbox = useMailbox();
const newReceiver = useReceivers();
const service = useService(() => ({
  SMTP_URL: mailbox.url(),
  WEBHOOK_ALLOW_PRIVATE: 'true',
  RETENTION_DAYS: '30',
}));
const removals = () => service.part(RemovalService);

async function endedGame(host) {
  const game = await host.newGame();
  await host.roll(game);
  await host.post(`/games/${game.id}/abort`).expect(200);
  return game;
}

describe('removing a game', () => {
  test('ends its streams and links everywhere, frees its rows, and leaves its unsubscribe links working', async () => {
    const email = 'gran@example.org';
    const host = await service.newPlayer();
    const receiver = await newReceiver();
    const { body: webhook } = await host.post('/webhooks', { url: receiver.url }).expect(201);
    const game = await host.newGame({ seats: [{ name: 'Gran', email }, { name: 'Gus' }], script: [1] });
    const path = `/games/${game.id}`;
    const { token, unsubscribePath } = await mailbox.waitFor(email);
    const gran = service.as(token);
    await gran.post(`${path}/accept`).expect(200);
    await gran.roll(game);
    await drained(service);
    mailbox.refusals.set(email, 451);
    await host.post(`${path}/seats/0/link`).expect(200);
    await eventually(async () => expect((await host.read(path)).seats[0].mailStatus).toBe('delayed'));
    expect(await tablesHolding(service, game.id)).toEqual(
      expect.arrayContaining([
        'games',
        'moves',
        'outbox',
        'tokens',
        'turns',
        'webhook_deliveries',
        'webhook_events',
      ]),
    );
    const stream = await readEvents(`${service.url()}${path}/events`);

    await removals().removeGame(game.id);
    await stream.closed;
    mailbox.refusals.clear();
    expect(await tablesHolding(service, game.id)).toEqual(['removed_games']);
    await (await service.secondInstance()).get(path).expect(404);
    await service.as(game.seats[1].token).post(`${path}/turns`).expect(401);
    expect((await host.read(`/webhooks/${webhook.id}/events`)).items).toEqual([]);
    await service.post(unsubscribePath).expect(200);
    expect(await service.sql('SELECT 1 FROM unsubscriptions')).toHaveLength(1);
  });

  test('leaves nothing if it sent no mail, and lets the game before it have another rematch', async () => {
    const host = await service.newPlayer();
    const first = await endedGame(host);
    const { body: rematch } = await host.post(`/games/${first.id}/rematch`).expect(201);
    await removals().removeGame(rematch.id);
    expect(await tablesHolding(service, rematch.id)).toEqual([]);
    expect(await service.read(`/games/${first.id}/audit`)).toMatchObject({ valid: true, turnsChecked: 2 });
    await host.post(`/games/${first.id}/rematch`).expect(201);
  });

  test('while it is being played gives each turn a 201 or a 404', async () => {
    const host = await service.newPlayer();
    const game = await host.newGame({ script: [1] });
    const turn = () => host.post(`/games/${game.id}/turns`).then(outcome);
    const [answers] = await Promise.all([
      Promise.all(Array.from({ length: 12 }, turn)),
      removals().removeGame(game.id),
    ]);
    expect(answers.filter((answer) => answer !== '201' && answer !== '404 not-found')).toEqual([]);
    expect(await tablesHolding(service, game.id)).toEqual([]);
  });

  test('does not cost the other games of a batch their events', async () => {
    const host = await service.newPlayer();
    const [removed, kept] = [await host.newGame(), await host.newGame()];
    const { body: feed } = await host.post('/webhooks', {}).expect(201);
    await host.post('/webhooks', { gameId: removed.id }).expect(201);
    await removals().removeGame(removed.id);

    // This is the write of a fan-out that read both games just before one went.
    const entry = {
      webhookId: feed.id,
      commitId: 1n,
      event: { type: 'game.paused' },
      occurredAt: service.clock.now(),
    };
    await service
      .part(FeedRepository)
      .append([removed, kept].map(({ id }) => ({ ...entry, messageId: id, gameId: id })));
    expect(await host.read(`/webhooks/${feed.id}/events`)).toMatchObject({
      items: [{ id: kept.id }],
      missed: false,
    });
    expect((await host.read('/webhooks')).items).toMatchObject([{ id: feed.id }]);
  });

  // The embedded database has one connection, so nothing runs there beside a removal.
  (onPostgres ? test : test.skip)("holds up no other host's feed, however long it takes", async () => {
    const [host, other] = [await service.newPlayer(), await service.newPlayer()];
    const [game, othersGame] = [await host.newGame(), await other.newGame()];
    await host.post('/webhooks', {}).expect(201);
    const { body: feed } = await other.post('/webhooks', { events: ['turn.played'] }).expect(201);
    await host.roll(game);
    await drained(service);

    let removal;
    await service.part(Database).$transaction(
      async (transaction) => {
        await transaction.$executeRaw`SELECT FROM moves WHERE game_id = ${game.id}::uuid FOR UPDATE`;
        removal = removals().removeGame(game.id);
        const waiting =
          "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()";
        await eventually(async () => expect(await service.sql(waiting)).toHaveLength(1));
        const payload = { events: [{ type: 'game.paused', sequence: 9, state: game.state }] };
        const now = service.clock.now();
        await service.part(Database).outboxJob.create({
          data: {
            topic: 'game-events',
            owner: host.id,
            gameId: game.id,
            payload,
            createdAt: now,
            runAt: now,
          },
        });
        await other.roll(othersGame);
        expect((await other.read(`/webhooks/${feed.id}/events?wait=10`)).items).toHaveLength(1);
      },
      { timeout: 60_000 },
    );
    await removal;
    expect(await tablesHolding(service, game.id)).toEqual([]);
  });

  test('opens no way to delete the turns or moves of another', async () => {
    const host = await service.newPlayer();
    const [kept, removed] = [await endedGame(host), await endedGame(host)];
    await removals().removeGame(removed.id);
    for (const table of ['moves', 'turns']) {
      await expect(service.sql(`DELETE FROM ${table} WHERE game_id = $1::uuid`, kept.id)).rejects.toThrow(
        /append-only/,
      );
      const whileRemoving = `DO $$ BEGIN
        PERFORM set_config('ladderpost.removed_game', '${removed.id}', true); DELETE FROM ${table}; END $$`;
      await expect(service.sql(whileRemoving)).rejects.toThrow(/append-only/);
    }
  });
});

test('a board is removed once no game uses it, and no instance serves it from memory', async () => {
  const host = await service.newPlayer();
  const other = (await service.secondInstance()).as(host.token);
  const { id, boardId } = await other.newGame({ board: { size: 20, jumps: [{ from: 3, to: 9 }] } });
  const paths = ['', '/image.svg', '/image.png', '/analysis'].map((rest) => `/boards/${boardId}${rest}`);
  await expect(removals().removeBoard(boardId)).rejects.toThrow(`Remove those first: ${id}.`);
  for (const path of paths) await other.get(path).expect(200);
  const [{ row }] = await service.sql(
    'SELECT to_json(games)::text AS row FROM games WHERE id = $1::uuid',
    id,
  );

  await removals().removeGame(id);
  await removals().removeBoard(boardId);
  for (const path of paths) await other.get(path).expect(404);
  await other.post('/games', { boardId, seats: [{ name: 'Ann' }] }).expect(422);
  // This is the write of a request that read the board just before it went.
  const lateGame = 'INSERT INTO games SELECT * FROM json_populate_record(NULL::games, $1::json)';
  await expect(service.sql(lateGame, row)).rejects.toThrow(/23503|foreign key|has been removed/i);
});

test("a ban ends a player's ways in and their invitations, and leaves nobody waiting for them", async () => {
  const email = 'troll@example.org';
  const troll = await mailbox.confirmedPlayer(service, 'Troll', email);
  const other = await service.newPlayer('Ada');
  const both = [{ playerId: other.id }, { playerId: troll.id }];
  async function startedByTroll() {
    const game = await troll.newGame({ seats: [...both, { name: 'Gus' }] });
    await other.post(`/games/${game.id}/accept`).expect(200);
    return game;
  }

  const visited = await other.newGame({ seats: both });
  const { token: ownLink } = await mailbox.waitFor(email, /./, 2);
  await troll.post(`/games/${visited.id}/accept`).expect(200);
  const [hosted, over] = [await startedByTroll(), await startedByTroll()];
  await troll.post(`/games/${over.id}/abort`).expect(200);
  const inviting = await troll.newGame({ seats: [{ name: 'Vic', email: 'vic@example.org' }] });
  const { token: invitation } = await mailbox.waitFor('vic@example.org');
  await troll.post('/webhooks', { url: (await newReceiver()).url }).expect(201);
  await service.post('/players/recover', { email }).expect(202);
  const { token: code } = await mailbox.waitFor(email, /Sign in/);
  await drained(service);
  const mails = [email, 'vic@example.org'].map((address) => mailbox.to(address).length);

  expect(await service.part(BanService).ban(troll.id)).toBe(3);
  for (const token of [troll.token, ownLink, hosted.seats[2].token, over.seats[2].token, invitation])
    await service.as(token).get(`/games/${hosted.id}`).expect(401);
  await service.post('/players/sign-in', { code }).expect(422);
  await service.post('/players/confirm', { code: mailbox.to(email, /Confirm/)[0].token }).expect(422);
  await service.post('/players/recover', { email }).expect(202);
  expect(await service.sql('SELECT 1 FROM webhooks WHERE player_id = $1::uuid', troll.id)).toEqual([]);
  expect(outcome(await other.post(`/games/${over.id}/rematch`))).toBe('409 seat-unavailable');

  await other.post('/games', { seats: [{ playerId: troll.id }] }).expect(422);
  // A later change to a seat derives its token again.
  await service.part(GameEditor).change(over.id, (draft) => draft.updateSeat(2, { externalId: 'U1' }));
  await service.as(over.seats[2].token).get(`/games/${over.id}`).expect(401);

  expect(await service.read(`/games/${visited.id}`)).toMatchObject({ status: 'finished', winnerSeat: 0 });
  expect(await service.read(`/games/${hosted.id}`)).toMatchObject({
    status: 'active',
    deadline: { onMiss: 'skip' },
  });
  expect((await service.read(`/games/${inviting.id}`)).status).toBe('aborted');
  await other.roll(hosted);
  await drained(service);
  expect([email, 'vic@example.org'].map((address) => mailbox.to(address).length)).toEqual(mails);

  const { body: rematch } = await other.post(`/games/${visited.id}/rematch`).expect(201);
  expect(rematch.seats).toMatchObject([{ kind: 'open', playerId: null }, { playerId: other.id }]);
});

test('the commands say what they did, or why not', async () => {
  const host = await service.newPlayer();
  const { id, boardId } = await host.newGame({ board: { size: 20, jumps: [] } });
  const { dataDir, databaseUrl = '' } = service.config();
  const results = [];
  async function runAll() {
    for (const args of [
      ['remove', 'board', boardId],
      ['remove', 'game', id.toUpperCase()],
      ['ban', host.id],
      ['remove', 'game', 'FC9741'],
    ]) {
      const { code, stdout, stderr } = await ladderpost(args, {
        env: { DATA_DIR: dataDir, DATABASE_URL: databaseUrl },
      });
      results.push([code, code === 0 ? stdout : stderr]);
    }
  }
  await (onPostgres ? runAll() : service.restart(runAll));

  expect(results).toEqual([
    [1, expect.stringContaining(`games use it. Remove those first: ${id}.`)],
    [0, 'Removed the game.\n'],
    [0, 'Banned the player, and took them out of 0 unfinished games.\n'],
    [2, expect.stringContaining(`"FC9741" is not a game's id`)],
  ]);
  await service.get(`/games/${id}`).expect(404);
  await host.get('/players/me').expect(401);
});

test('RETENTION_DAYS removes a game that long after its end, and never one in play', async () => {
  const host = await service.newPlayer();
  const [early, late, inPlay] = [await endedGame(host), await host.newGame(), await host.newGame()];
  const left = async () => {
    while (await service.part(Housekeeping).sweep());
    return (await host.read('/players/me/games')).items.map(({ id }) => id);
  };

  service.clock.advance(29 * 86_400);
  await host.post(`/games/${late.id}/abort`).expect(200);
  expect(await left()).toHaveLength(3);
  service.clock.advance(86_400);
  expect((await left()).sort()).toEqual([late.id, inPlay.id].sort());
  expect(await tablesHolding(service, early.id)).toEqual([]);
});
