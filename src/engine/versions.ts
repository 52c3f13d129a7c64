import type { Rules } from './rules.js';

/** A game keeps its version for life. 1 is strict rotation, and 2 adds rounds. */
export const ENGINE_VERSIONS = [1, 2] as const;
export type EngineVersion = (typeof ENGINE_VERSIONS)[number];

/** The lowest version that can express these rules, so that as many programs as possible can verify the game. */
export function engineVersionFor(rules: Rules): EngineVersion {
  return rules.turnsPerRound ? 2 : 1;
}

export function isKnownEngine(version: unknown): version is EngineVersion {
  return ENGINE_VERSIONS.some((known) => known === version);
}

/** Why a game of a version that this program does not know is refused. */
export function unknownEngine(version: unknown): string {
  return `The game was made with engine version ${JSON.stringify(version)}, and this program knows only versions 1 to ${ENGINE_VERSIONS.length}. A newer Ladderpost may know it.`;
}
