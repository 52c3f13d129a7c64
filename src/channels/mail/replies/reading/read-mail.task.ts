import type { IncomingMail } from './read-mail.js';

/** The parsers are loaded on first use, so that a thread for other work starts without them. */
export async function readIncomingMail(raw: Uint8Array): Promise<IncomingMail | null> {
  const { readMail } = await import('./read-mail.js');
  return readMail(Buffer.from(raw.buffer, raw.byteOffset, raw.byteLength));
}
