import type { Dice } from '../../engine/index.js';
import { Problem } from '../../platform/index.js';
import { phrase, type Cause } from '../../words/index.js';
import type { DeadlineInputDto } from '../lifecycle/game-input.dto.js';
import { WEEKDAYS, type Deadline } from './game.js';

/** The server cannot throw real dice, so whatever would have it roll is refused. */
export function requireServerCanRoll(dice: Dice, pointer: string, cause: Cause): void {
  if (dice.source === 'manual') throw Problem.invalid(pointer, cause);
}

/** Rest days that are left out stay as they were in the `earlier` deadline. */
export function deadlineFor(
  dice: Dice,
  input: DeadlineInputDto | null | undefined,
  earlier: Deadline | null = null,
): Deadline | null {
  if (!input) return null;
  const { seconds, onMiss = 'roll', restDays = earlier?.restDays ?? [] } = input;
  if (onMiss === 'roll')
    requireServerCanRoll(dice, '/deadline/onMiss', phrase('real-dice-with-deadline-roll'));
  return { seconds, onMiss, restDays: WEEKDAYS.filter((day) => restDays.includes(day)) };
}
