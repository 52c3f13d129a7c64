import { lookup, type LookupAddress } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { promisify } from 'node:util';

/**
 * Node looks names up on two threads, and cannot cancel a look-up. Requests that want one name at the
 * same time therefore share one, so that a receiver whose name server hangs leaves a thread for the rest.
 */
export function sharedLookup(): LookupFunction {
  const inFlight = new Map<string, Promise<LookupAddress[]>>();
  return (hostname, options, callback) => {
    const addresses =
      inFlight.get(hostname) ??
      promisify(lookup)(hostname, { ...options, all: true }).finally(() => inFlight.delete(hostname));
    inFlight.set(hostname, addresses);
    addresses.then(
      (found) => (options.all ? callback(null, found) : callback(null, found[0].address, found[0].family)),
      (error: NodeJS.ErrnoException) => callback(error, []),
    );
  };
}
