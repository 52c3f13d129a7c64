import type { Character } from '../../drawing/index.js';

declare module './game.js' {
  interface Occupant {
    /** The one that they picked for a new game. */
    readonly character?: Character | undefined;
  }
  interface Seat {
    /** What its piece looks like. No other seat has the same, and it is outside the hashes. */
    readonly character: Character;
  }
}
