import { faultsOf } from '../api/client.js';

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A browser may name a zone that the server does not know, and nothing in a form could mend that. */
export function withTimeZone<Body>(send: (timeZone?: string) => Promise<Body>): Promise<Body> {
  return send(deviceTimeZone()).catch((error: unknown) => {
    if (faultsOf(error).some(({ pointer }) => pointer === '/timeZone')) return send();
    throw error;
  });
}
