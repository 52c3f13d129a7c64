import * as v from 'valibot';
import {
  BONUS_ENDINGS,
  BUILT_IN_BOARDS,
  CHAINS,
  COMBINES,
  DICE_SOURCES,
  EDGES,
  JUMP_KINDS,
  LIMITS,
  OVERSHOOTS,
  PLAY_UNTILS,
  validateBoard,
  validateSetup,
  type Board,
  type BoardInput,
  type Checked,
  type Fault,
  type Overrides,
  type Setup,
} from '../engine/index.js';
import { explained, type Explained } from '../words/index.js';

/** A board, rules or dice that cannot be played. */
export class InvalidBoard extends Error {
  override readonly name = 'InvalidBoard';

  constructor(readonly faults: Fault[]) {
    super(faults.map(({ detail }) => detail).join('\n'));
  }
}

/** A setup that keeps the board's words. */
export interface BoardSetup extends Setup {
  readonly board: Board;
}

/** Throws `InvalidBoard`. */
export function setupOf(given: BoardInput | string, overrides: Overrides): BoardSetup {
  checkShape(settings, overrides, 'settings');
  const board = boardOf(given);
  return { ...valueOf(validateSetup(board, overrides)), board };
}

function boardOf(board: BoardInput | string): Board {
  if (typeof board !== 'string') {
    checkShape(definition, board, 'board');
    return valueOf(validateBoard(board));
  }
  const builtIn = BUILT_IN_BOARDS.get(board);
  if (builtIn) return builtIn;
  const cause = explained('no-such-built-in-board', { id: board, known: [...BUILT_IN_BOARDS.keys()] });
  throw new InvalidBoard([{ code: 'out-of-range', pointer: '', ...cause }]);
}

function valueOf<Value>(checked: Checked<Value>): Value {
  if (!checked.ok) throw new InvalidBoard(checked.faults);
  return checked.value;
}

/** The engine trusts its types, which plain JavaScript does not have. In the service the DTOs check this. */
function checkShape(shape: v.GenericSchema, input: unknown, whole: string): void {
  const { issues } = v.safeParse(shape, input, { abortPipeEarly: true });
  if (!issues) return;
  throw new InvalidBoard(
    issues.slice(0, LIMITS.faults).map((issue) => {
      const path = issue.path?.map(({ key }) => String(key)) ?? [];
      const cause = complaintOf(path.join('.') || whole, issue);
      return { code: 'out-of-range', pointer: path.map((key) => `/${key}`).join(''), ...cause };
    }),
  );
}

function complaintOf(field: string, { type, expected, received, input }: v.BaseIssue<unknown>): Explained {
  if (expected === 'never') return explained('option-unknown', { field });
  if (input === undefined) return explained('option-missing', { field });
  if (type === 'integer') return explained('option-not-whole', { field, received });
  return explained('option-invalid', { field, expected: String(expected), received });
}

const whole = v.pipe(v.number(), v.integer());
const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(whole, v.minValue(min), v.maxValue(max));
const optionalFields = (entries: v.ObjectEntries): v.GenericSchema =>
  v.optional(v.partial(v.strictObject(entries)));
const optionalList = (entries: v.ObjectEntries): v.GenericSchema =>
  v.optional(v.array(v.strictObject(entries)));

const skipTurns = v.nullish(within(LIMITS.skipTurns));
const texts = v.optional(v.array(v.string()));
const push = { move: v.nullish(within(LIMITS.move)), skipTurns };

const settings = v.object({
  rules: optionalFields({
    startCell: within({ min: 0, max: 1 }),
    winningCell: whole,
    overshoot: v.picklist(OVERSHOOTS),
    entryRolls: v.array(within(LIMITS.roll)),
    bonusRolls: v.array(within(LIMITS.roll)),
    bonusOnDoubles: v.boolean(),
    bonusLimit: within(LIMITS.bonusLimit),
    onBonusLimit: v.picklist(BONUS_ENDINGS),
    capture: v.boolean(),
    playUntil: v.picklist(PLAY_UNTILS),
    turnsPerRound: v.nullable(within(LIMITS.turnsPerRound)),
  } satisfies Record<keyof Setup['rules'], unknown>),
  dice: optionalFields({
    count: within(LIMITS.diceCount),
    faces: within(LIMITS.faces),
    weights: v.nullable(v.array(within(LIMITS.weight))),
    combine: v.picklist(COMBINES),
    source: v.picklist(DICE_SOURCES),
    script: v.nullable(v.array(whole)),
  } satisfies Record<keyof Setup['dice'], unknown>),
});

const definition = v.strictObject({
  name: v.nullish(v.string()),
  size: v.optional(within(LIMITS.size)),
  columns: v.optional(within({ min: 1, max: LIMITS.size.max })),
  edges: v.optional(v.picklist(EDGES)),
  chains: v.optional(v.picklist(CHAINS)),
  jumps: optionalList({ from: whole, to: whole, kind: v.optional(v.picklist(JUMP_KINDS)), skipTurns }),
  specials: optionalList({ cell: whole, card: v.nullish(v.boolean()), ...push }),
  deck: optionalList({ text: v.string(), ...push }),
  labels: optionalList({ cell: whole, text: v.string(), answers: texts, choices: texts }),
  ...settings.entries,
  // The service's answers have these too, and a board that it gave can be played as it is.
  ...v.entriesFromList(['id', 'seed', 'warnings', 'doubts'], v.optional(v.unknown())),
});
