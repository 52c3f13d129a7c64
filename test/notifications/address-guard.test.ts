import {
  isPublicAddress,
  namesPrivateAddress,
  PrivateAddress,
  publicOnly,
} from '../../src/channels/webhooks/delivery/address-guard.js';

// Text in and a verdict out: nothing here opens a socket or looks up a name.

// prettier-ignore
test.each([
  '127.0.0.1', '127.255.255.254', '10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1', '169.254.0.1', '100.64.0.1',
  '0.0.0.0', '224.0.0.1', '255.255.255.255', '::', '::1', 'fe80::1', 'fc00::1', 'fd00::1', 'ff02::1',
  '::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::', 'nonsense',
])('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(['11.0.0.1', '172.15.255.255', '172.32.0.0', '2a00::1'])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test.each([
  ['http://127.1/', true],
  ['http://2130706433/', true],
  ['http://0x7f.0.0.1/', true],
  ['https://[::1]:8443/', true],
  ['https://example.org/', false],
])('%s names a private address: %s', (url, expected) => {
  expect(namesPrivateAddress(new URL(url))).toBe(expected);
});

test.each([
  ['11.0.0.1', null],
  ['10.0.0.1', expect.any(PrivateAddress)],
  [[{ address: '11.0.0.1' }, { address: '2a00::1' }], null],
  [[{ address: '11.0.0.1' }, { address: '::1' }], expect.any(PrivateAddress)],
])('a name whose answer is %j passes only if all of it is public', (found, expected) => {
  const errors = [];
  publicOnly((_name, _options, answer) => answer(null, found))('name', {}, (error) => errors.push(error));
  expect(errors).toEqual([expected]);
});
