/* `ladderpost/verifier`. */

export { readRecord, UnreadableRecord, verifyRecord } from '../record/index.js';
export type { Finding, GameRecord, Receipt, Verdict } from '../record/index.js';
