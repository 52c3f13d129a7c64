import { ErasureService } from '../accounts/index.js';
import { isId, OperatorError } from '../platform/index.js';
import { PlayersService } from '../players/index.js';
import { counted } from '../words/index.js';
import { UsageError } from './terminal.js';
import { withApp } from './with-app.js';

export function erase(who: string): Promise<void> {
  if (isId(who)) return erasePlayer(who.toLowerCase());
  if (/^[^\s<>@]+@[^\s<>@]+$/.test(who)) return eraseAddress(who);
  throw new UsageError(`"${who}" is neither an e-mail address nor a player's id.`);
}

function erasePlayer(id: string): Promise<void> {
  return withApp('erasure', async (app) => {
    if (!(await app.get(PlayersService).find(id)))
      throw new OperatorError(`There is no player with the id ${id}.`);
    await app.get(ErasureService).erasePlayer(id);
    return 'Erased the player.';
  });
}

function eraseAddress(address: string): Promise<void> {
  return withApp('erasure', async (app) => {
    const { games, players } = await app.get(ErasureService).eraseAddress(address);
    return `Erased the address from ${counted(games, 'game')} and ${counted(players, 'player')}.`;
  });
}
