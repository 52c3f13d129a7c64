import { GAME_EVENT_TYPES, type Game, type GameEvent } from '../../games/index.js';
import { playerBehind } from '../../notifications/index.js';
import { eventsOf, FORMATS } from './formats/formats.js';
import { covers, type Webhook } from './webhook.js';

/** Whether an event belongs in a webhook's feed. */
export function isFor(webhook: Webhook, game: Game, event: GameEvent): boolean {
  const { playerId, format } = webhook;
  if (!covers(webhook, game) || !eventsOf(webhook).includes(event.type)) return false;

  const seat = game.seats.find((held) => held.playerId === playerId);
  const isHost = playerId === game.hostId;
  const atTable = isHost || seat?.accepted === true;
  if (FORMATS[format].isChat) return atTable;

  switch (GAME_EVENT_TYPES[event.type].to) {
    case 'host':
      return isHost;
    // Anyone can invite anyone, so a player who has not accepted hears only of the invitation and of the end.
    case 'table':
      return atTable || (seat !== undefined && event.type === 'game.finished');
    case 'seat':
      if (event.playerId) return event.playerId === playerId;
      return (
        event.seat !== undefined &&
        playerBehind(game, game.seats[event.seat]) === playerId &&
        (atTable || event.type === 'game.invited')
      );
  }
}
