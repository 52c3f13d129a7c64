import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../../access/index.js';
import type { GameStatus } from '../../games/index.js';
import { Database, Prisma } from '../../platform/database/index.js';
import { timeOf, type MyGamesQueryDto } from './my-games.dto.js';

type Sql = Prisma.Sql;
type Reader = Pick<PlayerCaller, 'id' | 'provedEmail'>;

export interface Search extends MyGamesQueryDto {
  /** True keeps the games that are finished or aborted. */
  readonly over?: boolean;
}

/* In every condition, `g` is a game and `s` is a seat. */

const GUEST_TO_PLAY = Prisma.sql`(SELECT bool_or(s.kind = 'guest') FROM seats s WHERE s.game_id = g.id AND s.seat = ANY (g.awaited_seats))`;
const SEAT_TO_PLAY = Prisma.sql`s.seat = ANY (g.awaited_seats)`;
const SEAT_TO_ACCEPT = Prisma.sql`NOT s.accepted`;

@Injectable()
export class MyGamesRepository {
  constructor(private readonly database: Database) {}

  async ids(reader: Reader, search: Search): Promise<string[]> {
    const rows = await this.database.$queryRaw<{ id: string }[]>(selectMyGameIds(reader, search));
    return rows.map(({ id }) => id);
  }
}

/**
 * Games hosted, joined or invited to: newest first, with one more than the limit. Each part is read from an
 * index whose key holds the reader, so that other people's games cost nothing. Prisma's own OR would use none.
 */
export function selectMyGameIds(reader: Reader, search: Search): Sql {
  const parts = partsOf(reader, search);
  return Prisma.sql`SELECT DISTINCT id FROM (${Prisma.join(parts, ' UNION ALL ')}) found ORDER BY id DESC LIMIT ${search.limit + 1}`;
}

function partsOf(reader: Reader, search: Search): Sql[] {
  const { externalId, awaiting } = search;
  const named =
    externalId !== undefined &&
    Prisma.sql`s.external_host_id = ${reader.id}::uuid AND s.external_id = ${externalId}`;
  if (!awaiting && named) return [byTheirSeats(search, [named], [Prisma.sql`g.manager IS NULL`])];

  const held = heldSeats(reader);
  if (!awaiting) return [hosted(reader, search), ...held.map((seat) => byTheirSeats(search, [seat]))];

  // Each part names one status, so that games which are over cost `awaiting` nothing.
  const hasNamed =
    named && Prisma.sql`(SELECT count(*) > 0 FROM seats s WHERE s.game_id = g.id AND ${named})`;
  return [
    hosted(reader, search, [gameIs('active'), GUEST_TO_PLAY, hasNamed]),
    ...held.flatMap((seat) => [
      byTheirSeats(search, [seat, seatsGameIs('active')], [SEAT_TO_PLAY, hasNamed]),
      byTheirSeats(search, [seat, seatsGameIs('waiting'), SEAT_TO_ACCEPT], [hasNamed]),
    ]),
  ];
}

/** The seats that `heldSeat` would give: the player's own, or else the first that was invited by a proved address. */
function heldSeats({ id, provedEmail }: Reader): Sql[] {
  const own = Prisma.sql`s.player_id = ${id}::uuid`;
  if (provedEmail === null) return [own];
  return [
    own,
    Prisma.sql`s.email = ${provedEmail} AND (
      SELECT count(*) = 0 FROM seats other WHERE other.game_id = s.game_id
        AND (other.player_id = ${id}::uuid OR (other.email = s.email AND other.seat < s.seat)))`,
  ];
}

/** A filter that was not asked for gives no SQL. */
type Condition = Sql | false | undefined | '';

function hosted({ id }: Reader, search: Search, conditions: Condition[] = []): Sql {
  const { status, metadata, after, limit } = search;
  const where = allOf([
    Prisma.sql`g.host_id = ${id}::uuid AND g.manager IS NULL`,
    status && gameIs(status),
    after && Prisma.sql`g.id < ${after}::uuid`,
    // This is the form that the index on metadata knows.
    metadata &&
      Prisma.sql`g.metadata::text <> '{}' AND metadata_keys(g.host_id, g.metadata) @> metadata_keys(${id}::uuid, ${JSON.stringify(metadata)}::json)`,
    ...filtersOf(search),
    ...conditions,
  ]);
  return Prisma.sql`(SELECT g.id FROM games g WHERE ${where} ORDER BY g.id DESC LIMIT ${limit + 1})`;
}

/** A join would let the planner begin with every game on a board, so each seat looks up its own game. */
function byTheirSeats(search: Search, ofSeat: Condition[], ofGame: Condition[] = []): Sql {
  const { status, after, limit } = search;
  const gameConditions = [...filtersOf(search), ...ofGame];
  const where = allOf([
    ...ofSeat,
    status && seatsGameIs(status),
    after && Prisma.sql`s.game_id < ${after}::uuid`,
    gameConditions.some(Boolean) &&
      Prisma.sql`(SELECT ${allOf(gameConditions)} FROM games g WHERE g.id = s.game_id)`,
  ]);
  return Prisma.sql`(SELECT DISTINCT s.game_id AS id FROM seats s WHERE ${where} ORDER BY s.game_id DESC LIMIT ${limit + 1})`;
}

function filtersOf({ boardId, metadata, endedSince, over }: Search): Condition[] {
  return [
    boardId !== undefined && Prisma.sql`g.board_id = ${boardId.toLowerCase()}`,
    metadata && Prisma.sql`g.metadata::jsonb @> ${JSON.stringify(metadata)}::jsonb`,
    endedSince && Prisma.sql`g.ended_at >= ${timeOf(endedSince).toISO()}::timestamptz`,
    over && Prisma.sql`g.status IN ('finished', 'aborted')`,
  ];
}

function gameIs(status: GameStatus): Sql {
  return Prisma.sql`g.status = ${status}::game_status`;
}

function seatsGameIs(status: GameStatus): Sql {
  return Prisma.sql`s.game_status = ${status}::game_status`;
}

function allOf(conditions: readonly Condition[]): Sql {
  return Prisma.join(conditions.filter(Boolean), ' AND ');
}
