/** The bounds of analysis and generation. */
export const ANALYSIS_LIMITS = {
  /** The most work for one answer. A step is about one multiplication and addition. */
  steps: 1_200_000_000,
  /** A distribution ends when less than this is left… */
  tail: 1e-12,
  /** … or after this many turns of one piece. */
  turns: 10_000,
  /** A longer mean is not given. */
  meanTurns: 1e9,
} as const;
