import type { VNode } from 'preact';
import { sayFault } from '../api/client.js';
import type { Board, Fault, Schemas } from '../api/types.js';
import { FaultNote, useFault } from '../ui/faults.js';
import { Choice, Field, Tick } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';

type Rules = Schemas['Rules'];

/** What the host has changed of the board's own rules and dice. */
export interface Changes {
  readonly rules: Partial<Rules>;
  readonly dice: Schemas['DiceInput'];
}

interface HouseRule {
  readonly holds: (rules: Rules) => boolean;
  readonly on: Partial<Rules>;
  readonly off: Partial<Rules>;
}

const HOUSE_RULES = {
  'six-again': {
    holds: ({ bonusRolls }) => bonusRolls.includes(6),
    on: { bonusRolls: [6] },
    off: { bonusRolls: [], onBonusLimit: 'end-turn' },
  },
  'three-sixes': {
    holds: ({ bonusRolls, onBonusLimit }) => bonusRolls.includes(6) && onBonusLimit === 'forfeit-turn',
    on: { bonusRolls: [6], bonusLimit: 3, onBonusLimit: 'forfeit-turn' },
    off: { onBonusLimit: 'end-turn' },
  },
  bounce: either('overshoot', 'bounce', 'stay'),
  places: either('playUntil', 'all', 'first'),
  'no-exact-roll': either('overshoot', 'win', 'stay'),
  'six-to-start': {
    holds: ({ entryRolls }) => entryRolls.includes(6),
    on: { entryRolls: [6], startCell: 0 },
    off: { entryRolls: [] },
  },
  capture: either('capture', true, false),
} satisfies Record<string, HouseRule>;

function either<Name extends keyof Rules>(name: Name, on: Rules[Name], off: Rules[Name]): HouseRule {
  return { holds: (rules) => rules[name] === on, on: { [name]: on }, off: { [name]: off } };
}

const ALL: HouseRule[] = Object.values(HOUSE_RULES);
const CLASSIC = ALL.reduce<Partial<Rules>>((rules, { off }) => ({ ...rules, ...off }), {});

function wordsFor(fault: Fault): string {
  return fault.code === 'dead-end' || fault.code === 'unwinnable'
    ? t(`house-${fault.code}`)
    : sayFault(fault);
}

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
  const tick = (id: keyof typeof HOUSE_RULES, hint?: string): VNode => {
    const { holds, on, off } = HOUSE_RULES[id];
    return (
      <Tick
        label={t(`house-${id}`)}
        hint={hint}
        value={holds(rules)}
        onChange={(ticked) => change(ticked ? on : off)}
      />
    );
  };
  // Two dice cannot make a 1, so the cell before the goal would be a trap if the roll had to be exact.
  const setDice = (count: number): void =>
    onChange({
      dice: { count },
      rules:
        count > 1 && rules.overshoot === 'stay' ? { ...changes.rules, overshoot: 'bounce' } : changes.rules,
    });

  return (
    <fieldset>
      <legend>{t('house-rules')}</legend>
      <Tick
        label={t('house-classic')}
        hint={t('house-classic-hint')}
        value={!ALL.some(({ holds }) => holds(rules))}
        onChange={() => change(CLASSIC)}
      />
      {tick('six-again')}
      {tick('three-sixes')}
      {tick('bounce', t('house-bounce-hint'))}
      {tick('places', t('house-places-hint'))}
      <FaultNote text={fault && wordsFor(fault)} />
      <Fold title={t('house-more')}>
        <div>{[tick('no-exact-roll'), tick('six-to-start'), tick('capture')]}</div>
        <div class="pair">
          <Choice
            label={t('house-dice')}
            value={changes.dice.count ?? board.dice.count}
            options={[...new Set([1, 2, 3, board.dice.count])].map((count) => [count, String(count)])}
            onChange={setDice}
          />
          <Field
            label={t('house-finish')}
            type="number"
            pointer="/rules/winningCell"
            advice={() => t('house-finish-advice', { size: board.size })}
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
