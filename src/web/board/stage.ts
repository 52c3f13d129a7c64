import { createContext } from 'preact';
import type { Character, Point } from '../../drawing/index.js';

/** Pieces that share a cell. */
export interface Crowd {
  readonly cell: number;
  readonly characters: readonly Character[];
  /** Of each piece, in the drawing's units. */
  readonly radius: number;
}

/** What `Pieces` tells the `BoardView` that it lies on. */
export interface Stage {
  readonly follow: (point: Point, moving: boolean) => void;
  readonly showCrowds: (crowds: readonly Crowd[]) => void;
}

export const StageContext = createContext<Stage | null>(null);
