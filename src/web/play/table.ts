import type { Game } from '../api/types.js';

/** What the parts of the play page share. */
export interface Table {
  readonly game: Game;
  /** Null for someone who only watches. */
  readonly token: string | null;
  readonly isHost: boolean;
  /** Brings the page up to date. */
  readonly refresh: () => Promise<void>;
}
