/* `ladderpost/verifier`. */

export { bindSeeds, readRecord, UnreadableRecord, verifyRecord } from '../record/index.js';
export type { Finding, GameRecord, Imposition, Receipt, SoundVerdict, Verdict } from '../record/index.js';
