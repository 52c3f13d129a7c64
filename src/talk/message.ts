export const MESSAGE_LIMITS = { characters: 500, perDay: 50 } as const;

export interface Message {
  /** Within a game, ids are in the order of their commits. */
  readonly id: number;
  /** Null for a host who has no seat. */
  readonly seat: number | null;
  readonly text: string;
  readonly postedAt: Date;
}
