import { createHmac, hash } from 'node:crypto';

/*
 * The only cryptography in this folder, so that the web page can swap this file and verify in a browser.
 * Keys, seeds and digests are lowercase hex.
 */

export function sha256(text: string): string {
  return hash('sha256', text);
}

export function sha256OfBytes(hex: string): string {
  return hash('sha256', Buffer.from(hex, 'hex'));
}

export function hmacSha256(keyHex: string, text: string): string {
  return createHmac('sha256', Buffer.from(keyHex, 'hex')).update(text).digest('hex');
}
