import { Gate } from '../../src/access/gate.js';
import { BanService } from '../../src/moderation/ban.service.js';
import { AddressesRepository } from '../../src/players/addresses/addresses.repository.js';
import { outcome } from '../support/client.js';
import { useMailbox } from '../support/mailbox.js';
import { useService } from '../support/service.js';

const mailbox = useMailbox();
const service = useService(() => ({ SMTP_URL: mailbox.url() }));

/** Bans the player just after the next call of a method has done its work, as a rival request might. */
function banAfter(part, method, player) {
  const spy = jest.spyOn(part, method).mockImplementationOnce(async (...args) => {
    spy.mockRestore();
    const result = await part[method](...args);
    await service.part(BanService).ban(player.id);
    return result;
  });
}

test.each([
  ['patch', '/players/me', { email: 'thief@example.org' }, `players WHERE email = 'thief@example.org'`],
  ['post', '/webhooks', {}, 'webhooks'],
  ['post', '/games/:id/messages', { text: 'One more thing' }, 'messages'],
])('%s %s stores nothing if its token ends once it has been let in', async (method, path, body, rows) => {
  const player = await service.newPlayer();
  const game = await player.newGame();
  banAfter(service.part(Gate), 'check', player);
  expect(outcome(await player[method](path.replace(':id', game.id), body))).toBe('401 unauthenticated');
  expect(await service.sql(`SELECT 1 FROM ${rows}`)).toEqual([]);
});

test('a sign-in that a ban overtakes gives no token', async () => {
  const email = 'troll@example.org';
  const player = await mailbox.confirmedPlayer(service, 'Troll', email);
  await service.post('/players/recover', { email }).expect(202);
  const { token: code } = await mailbox.waitFor(email, /Sign in/);
  banAfter(service.part(AddressesRepository), 'spendRecoveryCode', player);
  await service.post('/players/sign-in', { code, keepOthers: true }).expect(422);
  expect(await service.sql('SELECT 1 FROM tokens WHERE player_id = $1::uuid', player.id)).toEqual([]);
});
