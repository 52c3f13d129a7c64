import { createHmac, hash, randomBytes } from 'node:crypto';
import { Problem } from '../platform/index.js';
import { phrase } from '../words/index.js';

/* A token is 256 bits that cannot be guessed, so a plain hash is enough to keep it safe at rest. */

export function newPlayerToken(): string {
  return `lp_${randomBytes(32).toString('base64url')}`;
}

/** For a link that confirms an address or signs its owner in. */
export function newMailCode(): string {
  return `lpc_${randomBytes(32).toString('base64url')}`;
}

export function newModeratorToken(): string {
  return `lpm_${randomBytes(32).toString('base64url')}`;
}

/** Derived rather than random, so that it can be given again: in a repeated answer, and in every mail. */
export function seatToken(linkSecret: string, seat: number, linkVersion: number): string {
  return `lps_${createHmac('sha256', linkSecret).update(`${seat}:${linkVersion}`).digest('base64url')}`;
}

export function tokenHash(token: string): string {
  return hash('sha256', token);
}

export function unknownToken(): Problem {
  return new Problem('unauthenticated', phrase('token-unknown'));
}
