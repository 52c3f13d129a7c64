/* `ladderpost/verifier`. */

export { bindSeeds, readRecord, UnreadableRecord, verifyRecord } from '../record/index.js';
export type { Finding, GameRecord, Imposition, Receipt, Verdict } from '../record/index.js';
