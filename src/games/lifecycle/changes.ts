import { isDeepStrictEqual } from 'node:util';
import { phrase } from '../../words/index.js';
import { conflict, requireNotOver } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import { isOver, type Game } from '../model/game.js';
import { deadlineFor } from '../model/manual-dice.js';
import type { UpdateGameDto } from './game-input.dto.js';

/** What a host's PATCH does. A game's labels can be mended after its end, and its clock cannot. */
export function applyChanges(draft: GameDraft, changes: UpdateGameDto): void {
  const { game } = draft;
  const { name = game.name, metadata = game.metadata, visibility = game.visibility } = changes;
  const { timeZone = game.timeZone } = changes;
  const asked =
    changes.deadline === undefined ? undefined : deadlineFor(game.dice, changes.deadline, game.deadline);
  // A game that is over can be sent back as it was read.
  const deadline = isOver(game) && isDeepStrictEqual(asked, game.deadline) ? undefined : asked;
  const movesZone = timeZone !== game.timeZone;
  const relabels = [changes.name, changes.metadata, changes.visibility].some((value) => value !== undefined);
  if (deadline !== undefined || movesZone || !relabels) requireNotOver(game);
  if (visibility === 'public' && game.visibility !== 'public') requireNobodyElse(game);

  const wasPublic = game.wasPublic || (game.visibility === 'public' && visibility !== 'public');
  if (relabels || movesZone) draft.updateDetails({ name, metadata, visibility, wasPublic, timeZone });
  if (deadline !== undefined) draft.setDeadline(deadline);
  // The rest days now fall on other hours.
  else if (movesZone && game.deadline?.restDays.length) draft.setDeadline(game.deadline);
}

/** People accepted a game that was not listed, so it is not listed behind their backs. */
function requireNobodyElse(game: Game): void {
  const other = game.seats.find(
    ({ kind, accepted, playerId }) =>
      accepted && (kind === 'email' || (kind === 'player' && playerId !== game.hostId)),
  );
  if (!other) return;
  throw conflict(
    game,
    game.status === 'waiting' ? 'seat-unavailable' : 'game-already-started',
    phrase('too-late-to-list', { seat: other.seat }),
  );
}
