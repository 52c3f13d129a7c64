import { BUILT_IN_BOARDS } from '../engine/index.js';
import { BanService, RemovalService } from '../moderation/index.js';
import { isId, OperatorError } from '../platform/index.js';
import { counted } from '../words/index.js';
import { UsageError } from './terminal.js';
import { withApp } from './with-app.js';

const REMOVALS = { game: 'removeGame', race: 'removeRace', board: 'removeBoard' } as const;

export function remove(kind: string, text: string): Promise<void> {
  if (kind !== 'game' && kind !== 'race' && kind !== 'board')
    throw new UsageError(`"${kind}" is not game, race or board.`);
  if (kind === 'board' && BUILT_IN_BOARDS.has(text))
    throw new OperatorError(`The board ${text} is built in, and cannot be removed.`);
  const id = idOf(kind, text);
  return withApp('removal', async (app) => {
    await app.get(RemovalService)[REMOVALS[kind]](id);
    return `Removed the ${kind}.`;
  });
}

export function ban(text: string): Promise<void> {
  const id = idOf('player', text);
  return withApp('ban', async (app) => {
    const games = await app.get(BanService).ban(id);
    return `Banned the player, and took them out of ${counted(games, 'unfinished game')}.`;
  });
}

function idOf(kind: string, text: string): string {
  if (isId(text)) return text.toLowerCase();
  throw new UsageError(`"${text}" is not a ${kind}'s id, which is a UUID.`);
}
