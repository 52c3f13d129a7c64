import { createHash } from 'node:crypto';
import { Problem } from '../../../platform/index.js';
import { phrase } from '../../../words/index.js';

const MIB = 1024 * 1024;
export const LARGEST_MAIL = 50 * MIB;
/** A person's words are in a message's start, and the rest is attachments. */
const KEPT = MIB;

export interface RawMail {
  readonly start: Buffer;
  /** The SHA-256 of the whole message. */
  readonly hash: string;
}

/** Reads a message to its end, and holds only its start. */
export async function skim(message: AsyncIterable<Buffer>): Promise<RawMail> {
  const whole = createHash('sha256');
  const kept: Buffer[] = [];
  let size = 0;
  for await (const chunk of message) {
    whole.update(chunk);
    if (size < KEPT) kept.push(chunk);
    size += chunk.length;
    if (size > LARGEST_MAIL)
      throw new Problem('too-large', phrase('mail-too-large', { mebibytes: LARGEST_MAIL / MIB }));
  }
  return { start: Buffer.concat(kept, Math.min(size, KEPT)), hash: whole.digest('hex') };
}
