import ipaddr from 'ipaddr.js';
import { isIP, type LookupFunction } from 'node:net';

/* Keeps webhooks out of the server's own network. */

export class PrivateAddress extends Error {}

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

/** False too for every IPv6 form that wraps an IPv4 address, since a gateway would unwrap it. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_IPV6));
}

/** Node looks up no host that is an address already, so `publicOnly` never sees one. */
export function namesPrivateAddress({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return isIP(host) !== 0 && !isPublicAddress(host);
}

/** Checks the very addresses that the socket is about to use, so a name cannot change its answer in between. */
export function publicOnly(lookup: LookupFunction): LookupFunction {
  return (hostname, options, callback) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return callback(error, []);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      if (addresses.every(isPublicAddress)) callback(null, found, family);
      else callback(new PrivateAddress(), []);
    });
}
