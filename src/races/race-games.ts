import { Injectable } from '@nestjs/common';
import {
  GameManagers,
  nextLinkVersion,
  type Alongside,
  type GameDraft,
  type GameManager,
  type StoredTurn,
} from '../games/index.js';
import { Problem } from '../platform/index.js';
import { phrase } from '../words/index.js';
import { EntrantsRepository } from './entrants/entrants.repository.js';
import { announce, entryIn, isHeld, MANAGER, updateEntry, type Entry } from './entry.js';
import { requireRunning, type Race } from './race.js';
import { RacesRepository } from './races.repository.js';

export function foundRace(race: Race | undefined): Race {
  if (!race) throw new Problem('not-found', phrase('no-such-race'));
  return race;
}

/** The rules of a race for each change to one of its games, whether it comes by a route, by mail or from an erasure. */
@Injectable()
export class RaceGames {
  readonly create: GameManager<Entry>['create'];
  readonly change: GameManager<Entry>['change'];

  constructor(
    managers: GameManagers,
    private readonly races: RacesRepository,
    private readonly entrants: EntrantsRepository,
  ) {
    const manager = managers.add<Entry>(MANAGER, (draft) => this.review(draft));
    this.create = (...made) => manager.create(...made);
    this.change = (...changed) => manager.change(...changed);
  }

  private async review(draft: GameDraft): Promise<Alongside | undefined> {
    if (draft.game.seats[0].name === null && draft.before.seats[0].name !== null) return this.withdraw(draft);

    const roll = draft.turns.find(({ kind }) => kind === 'roll');
    if (roll) {
      requireRunning(foundRace(await this.races.find(entryIn(draft.game).raceId)), draft.now);
      if (isHeld(entryIn(draft.game))) throw new Problem('task-pending', phrase('task-pending'));
      arrive(draft, roll);
    }

    const entry = entryIn(draft.game);
    const atGoal = draft.game.state.pieces[0].status === 'finished';
    const counts = entry.status !== 'finished' && draft.game.seats[0].name !== null;
    if (!atGoal || !counts || isHeld(entry) || entry.finishedAt !== null) return undefined;
    updateEntry(draft, { finishedAt: draft.now.getTime() });
    announce(draft, 'entrant.finished');
    return (transaction) => this.entrants.retire(transaction, entry, 'finished', draft.now);
  }

  /** The seat has been erased. Once the places are final, the entrant keeps theirs with no name. */
  private withdraw(draft: GameDraft): Alongside {
    const entry = entryIn(draft.game);
    updateEntry(draft, { task: null });
    draft.updateSeat(0, { linkVersion: nextLinkVersion(draft.game.seats[0]) });
    return async (transaction) => {
      if (entry.status !== 'finished') await this.entrants.retire(transaction, entry, 'left', draft.now);
      await this.entrants.forget(transaction, entry);
    };
  }
}

/** A piece that a snake brings back to where it stood has moved, and one that could not land has not. */
function arrive(draft: GameDraft, { moves, number: turn }: StoredTurn): void {
  if (moves.every(({ landedCell, fromCell, toCell }) => landedCell === null && fromCell === toCell)) return;
  const [{ cell }] = draft.game.state.pieces;
  const hasTask = draft.game.board.labels.some((label) => label.cell === cell);
  updateEntry(draft, {
    cell,
    arrivedAt: draft.now.getTime(),
    task: hasTask ? { cell, turn, wrongAnswers: 0, retryAt: null, proof: null } : null,
  });
  if (hasTask) announce(draft, 'task.opened', { cell, turn });
}
