import {
  cardOf,
  defaultColumns,
  kindOf,
  labelOf,
  specialOf,
  type Board,
  type BoardInput,
  type Overrides,
  type Setup,
} from './board.js';
import { DEFAULT_DICE } from './dice.js';
import type { Checked, Fault } from './faults.js';
import { layoutFaults, type Layout } from './layout-faults.js';
import { LIMITS } from './limits.js';
import { defaultRules } from './rules.js';
import { overrideSettings, settingFaults } from './settings.js';
import { winnabilityFaults } from './winnability.js';

/** The only way to make a `Board`. Faults point into `input` as it was given. */
export function validateBoard(input: BoardInput): Checked<Board> {
  const { size = 100, edges = 'no-start', chains = 'reject' } = input;
  const { jumps = [], specials = [], deck = [], labels = [] } = input;
  const layout: Layout = { size, edges, chains, jumps, specials, deck, labels };
  const board = {
    name: input.name ?? null,
    size,
    columns: input.columns ?? defaultColumns(size),
    edges,
    chains,
    jumps: jumps
      .map((jump) => ({
        from: jump.from,
        to: jump.to,
        kind: kindOf(jump),
        skipTurns: jump.skipTurns ?? null,
      }))
      .sort((a, b) => a.from - b.from),
    specials: specials.map(specialOf).sort((a, b) => a.cell - b.cell),
    deck: deck.map(cardOf),
    labels: labels.map(labelOf).sort((a, b) => a.cell - b.cell),
    ...overrideSettings({ rules: defaultRules(size), dice: DEFAULT_DICE }, input),
  } satisfies Omit<Board, symbol> as unknown as Board;

  return checked(board, defaultSetup(board), layoutFaults(layout));
}

export function defaultSetup(board: Board): Setup {
  return { board, rules: board.rules, dice: board.dice };
}

/** A board with a game's own rules and dice, which must leave it playable. */
export function validateSetup(board: Board, overrides: Overrides): Checked<Setup> {
  if (!overrides.rules && !overrides.dice) return { ok: true, value: defaultSetup(board) };
  const setup = { board, ...overrideSettings(board, overrides) };
  return checked(setup, setup, []);
}

function checked<T>(value: T, setup: Setup, found: Fault[]): Checked<T> {
  const faults = [...found, ...settingFaults(setup)];
  if (faults.length === 0) faults.push(...winnabilityFaults(setup));
  return faults.length === 0 ? { ok: true, value } : { ok: false, faults: faults.slice(0, LIMITS.faults) };
}
