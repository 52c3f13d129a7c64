import type { Dice } from './dice.js';
import type { Rules } from './rules.js';

export const EDGES = ['no-start', 'open', 'strict'] as const;
export const CHAINS = ['reject', 'follow', 'once'] as const;
export const JUMP_KINDS = ['snake', 'ladder'] as const;

export type Edges = (typeof EDGES)[number];
export type Chains = (typeof CHAINS)[number];
export type JumpKind = (typeof JUMP_KINDS)[number];

/** What a special cell or a card does to a piece. */
export interface Push {
  readonly move: number | null;
  readonly skipTurns: number | null;
}

export interface Special extends Push {
  readonly cell: number;
  readonly card: true | null;
}

export interface Card extends Push {
  readonly text: string;
}

/** Words on a cell, such as a sum to solve. They have no bearing on play, and are never hashed. */
export interface Label {
  readonly cell: number;
  readonly text: string;
  /** What counts as right, where the label is a question. They are the secret of the board's owner. */
  readonly answers?: readonly string[] | undefined;
  /** What may be picked from, in place of typing. */
  readonly choices?: readonly string[] | undefined;
}

export interface TrackJump {
  readonly from: number;
  readonly to: number;
  readonly skipTurns: number | null;
}

export interface Jump extends TrackJump {
  readonly kind: JumpKind;
}

/** The part of a board that decides play. It is hashed, so it holds no text that might have to be erased. */
export interface Track {
  readonly size: number;
  readonly chains: Chains;
  readonly jumps: readonly TrackJump[];
  readonly specials: readonly Special[];
  readonly deck: readonly Push[];
}

/** All that the movement rule needs. */
export interface Setup {
  readonly board: Track;
  readonly rules: Rules;
  readonly dice: Dice;
}

declare const validated: unique symbol;

/** A board that passed `validateBoard`: defaults filled in, jumps, specials and labels sorted by cell. */
export interface Board extends Track {
  readonly [validated]: true;
  readonly name: string | null;
  readonly columns: number;
  readonly edges: Edges;
  readonly jumps: readonly Jump[];
  readonly deck: readonly Card[];
  readonly labels: readonly Label[];
  readonly rules: Rules;
  readonly dice: Dice;
}

/** Rules and dice that override others, field by field. */
export interface Overrides {
  readonly rules?: Partial<Rules>;
  readonly dice?: Partial<Dice>;
}

/** A board of the right shape, with its numbers within `LIMITS`, that may yet be illegal. */
export interface BoardInput extends Overrides {
  readonly name?: string | null;
  readonly size?: number;
  readonly columns?: number;
  readonly edges?: Edges;
  readonly chains?: Chains;
  readonly jumps?: readonly JumpInput[];
  readonly specials?: readonly SpecialInput[];
  readonly deck?: readonly CardInput[];
  readonly labels?: readonly Label[];
}

export interface JumpInput {
  readonly from: number;
  readonly to: number;
  readonly kind?: JumpKind;
  readonly skipTurns?: number | null;
}

export interface SpecialInput extends Partial<Push> {
  readonly cell: number;
  readonly card?: boolean | null;
}

export interface CardInput extends Partial<Push> {
  readonly text: string;
}

export function kindOf({ from, to }: JumpInput): JumpKind {
  return to < from ? 'snake' : 'ladder';
}

export function specialOf({ cell, move, skipTurns, card }: SpecialInput): Special {
  return { cell, move: move ?? null, skipTurns: skipTurns ?? null, card: card || null };
}

export function cardOf({ text, move, skipTurns }: CardInput): Card {
  return { text, move: move ?? null, skipTurns: skipTurns ?? null };
}

export function defaultColumns(size: number): number {
  return Math.ceil(Math.sqrt(size));
}

export function labelOf({ cell, text, answers, choices }: Label): Label {
  return { cell, text, ...(answers?.length && { answers }), ...(choices && { choices }) };
}
