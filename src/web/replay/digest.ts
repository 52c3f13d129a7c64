import { hmac } from '@noble/hashes/hmac.js';
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/* Bundled in place of `record/digest.ts`. `crypto.subtle` is asynchronous, and missing on plain HTTP. */

export function sha256(text: string): string {
  return bytesToHex(digest(utf8ToBytes(text)));
}

export function sha256OfBytes(hex: string): string {
  return bytesToHex(digest(hexToBytes(hex)));
}

export function hmacSha256(keyHex: string, text: string): string {
  return bytesToHex(hmac(digest, hexToBytes(keyHex), utf8ToBytes(text)));
}
