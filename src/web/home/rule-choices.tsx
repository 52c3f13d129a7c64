import type { VNode } from 'preact';
import type { Board, Schemas } from '../api/types.js';
import { FaultNote, useFault } from '../ui/faults.js';
import { Choice, Field, Tick } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';

type Rules = Schemas['Rules'];

/** What the host has changed of the board's own rules and dice. */
export interface Changes {
  readonly rules: Partial<Rules>;
  readonly dice: Schemas['DiceInput'];
}

interface HouseRule {
  readonly label: string;
  readonly hint?: string;
  readonly holds: (rules: Rules) => boolean;
  readonly on: Partial<Rules>;
  readonly off: Partial<Rules>;
}

const COMMON: readonly HouseRule[] = [
  {
    label: 'A six rolls again',
    holds: ({ bonusRolls }) => bonusRolls.includes(6),
    on: { bonusRolls: [6] },
    off: { bonusRolls: [], onBonusLimit: 'end-turn' },
  },
  {
    label: 'Three sixes lose the turn',
    holds: ({ bonusRolls, onBonusLimit }) => bonusRolls.includes(6) && onBonusLimit === 'forfeit-turn',
    on: { bonusRolls: [6], bonusLimit: 3, onBonusLimit: 'forfeit-turn' },
    off: { onBonusLimit: 'end-turn' },
  },
  {
    label: 'Bounce back',
    hint: 'Too high a roll bounces off the last cell.',
    holds: ({ overshoot }) => overshoot === 'bounce',
    on: { overshoot: 'bounce' },
    off: { overshoot: 'stay' },
  },
  {
    label: 'Play for places',
    hint: 'Go on until everyone is home.',
    holds: ({ playUntil }) => playUntil === 'all',
    on: { playUntil: 'all' },
    off: { playUntil: 'first' },
  },
];

const RARE: readonly HouseRule[] = [
  {
    label: 'No exact roll needed to finish',
    holds: ({ overshoot }) => overshoot === 'win',
    on: { overshoot: 'win' },
    off: { overshoot: 'stay' },
  },
  {
    label: 'A six to start',
    holds: ({ entryRolls }) => entryRolls.includes(6),
    on: { entryRolls: [6], startCell: 0 },
    off: { entryRolls: [] },
  },
  {
    label: 'Landing on someone sends them back',
    holds: ({ capture }) => capture,
    on: { capture: true },
    off: { capture: false },
  },
];

const ALL = [...COMMON, ...RARE];
const CLASSIC = ALL.reduce<Partial<Rules>>((rules, { off }) => ({ ...rules, ...off }), {});

const CANNOT_FINISH: Partial<Record<string, string>> = {
  'dead-end':
    'With these rules a piece could get stuck for good. Tick “Bounce back”, or change the dice or the finish under “More rules”.',
  unwinnable:
    'With these rules nobody could reach the finish. Change the dice or the finish under “More rules”.',
};

interface Props {
  readonly board: Pick<Board, 'size' | 'rules' | 'dice'>;
  readonly changes: Changes;
  readonly onChange: (changes: Changes) => void;
}

export function RuleChoices({ board, changes, onChange }: Props): VNode {
  const rules = { ...board.rules, ...changes.rules };
  const fault = useFault('');
  const change = (more: Partial<Rules>): void =>
    onChange({ ...changes, rules: { ...changes.rules, ...more } });
  const tick = ({ label, hint, holds, on, off }: HouseRule): VNode => (
    <Tick label={label} hint={hint} value={holds(rules)} onChange={(ticked) => change(ticked ? on : off)} />
  );
  // Two dice cannot make a 1, so the cell before the goal would be a trap if the roll had to be exact.
  const setDice = (count: number): void =>
    onChange({
      dice: { count },
      rules:
        count > 1 && rules.overshoot === 'stay' ? { ...changes.rules, overshoot: 'bounce' } : changes.rules,
    });

  return (
    <fieldset>
      <legend>House rules</legend>
      <Tick
        label="Classic"
        hint="One roll a turn, and the exact number to finish."
        value={!ALL.some(({ holds }) => holds(rules))}
        onChange={() => change(CLASSIC)}
      />
      {COMMON.map(tick)}
      <FaultNote text={fault && (CANNOT_FINISH[fault.code] ?? fault.detail)} />
      <Fold title="More rules">
        <div>{RARE.map(tick)}</div>
        <div class="pair">
          <Choice
            label="Dice"
            value={changes.dice.count ?? board.dice.count}
            options={[...new Set([1, 2, 3, board.dice.count])].map((count) => [count, String(count)])}
            onChange={setDice}
          />
          <Field
            label="Finish on cell"
            type="number"
            pointer="/rules/winningCell"
            advice={() => `Choose a cell from 2 to ${board.size}.`}
            min={2}
            max={board.size}
            placeholder={String(board.rules.winningCell)}
            value={String(changes.rules.winningCell ?? '')}
            onChange={(cell) => change({ winningCell: cell === '' ? undefined : Number(cell) })}
          />
        </div>
      </Fold>
    </fieldset>
  );
}
