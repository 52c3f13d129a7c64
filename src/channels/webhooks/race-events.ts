import type { GameEvent, GameEventType } from '../../games/index.js';

/** The events that only a race has: those of all of it, and those of one entrant. */
export const WHOLE_RACE_EVENTS: readonly GameEventType[] = ['race.started', 'race.ended'];
export const ENTRANT_EVENTS: readonly GameEventType[] = [
  'task.opened',
  'task.submitted',
  'task.reviewed',
  'entrant.finished',
];

/** What a race's webhook can be told. An entrant's game starts as they join, and its other events would mislead. */
export const RACE_EVENTS: readonly GameEventType[] = [
  'game.started',
  'turn.played',
  ...ENTRANT_EVENTS,
  ...WHOLE_RACE_EVENTS,
];

/** Each game announces the race's start and end, and the end stops it with a turn. A chat shames no wrong answer. */
export function isRaceNews({ type, about, state }: GameEvent, isChat: boolean): boolean {
  if (type === 'turn.played') return state.status !== 'aborted';
  return about?.first !== false && !(isChat && about?.status === 'wrong');
}
