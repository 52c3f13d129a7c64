import type { PlayerCaller } from '../../access/index.js';
import { gameView, type Game, type GameDto, type SeatDto } from '../../games/index.js';
import { csvHeader, csvRows } from '../../platform/index.js';

/** Each is read from the caller's own view of the game, so the file shows nothing that the API would not. */
const COLUMNS: Record<string, (game: GameDto, seat: SeatDto) => string | number | null | undefined> = {
  game_id: ({ id }) => id,
  game_name: ({ name }) => name,
  board_id: ({ boardId }) => boardId,
  status: ({ status }) => status,
  end_reason: ({ endReason }) => endReason,
  started_at: ({ startedAt }) => startedAt,
  ended_at: ({ endedAt }) => endedAt,
  seat: (_, { seat }) => seat,
  name: (_, { name }) => name,
  kind: (_, { kind }) => kind,
  player_id: (_, { playerId }) => playerId,
  external_id: (_, { externalId }) => externalId,
  seat_status: (_, { status }) => status,
  cell: (_, { cell }) => cell,
  place: (_, { place }) => place,
  won: ({ winnerSeat }, { seat }) => (seat === winnerSeat ? 1 : 0),
  metadata: ({ metadata }) => (Object.keys(metadata).length > 0 ? JSON.stringify(metadata) : null),
};

/** A row for each seat of each game. */
export async function* resultsCsv(games: AsyncIterable<Game>, me: PlayerCaller): AsyncGenerator<string> {
  yield csvHeader(Object.keys(COLUMNS));
  for await (const game of games) {
    const view = gameView(game, me);
    yield csvRows(view.seats.map((seat) => Object.values(COLUMNS).map((valueOf) => valueOf(view, seat))));
  }
}
