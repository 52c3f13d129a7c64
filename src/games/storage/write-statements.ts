import { Prisma } from '../../platform/database/index.js';
import type { RequestKey, Spending } from '../../platform/index.js';
import type { GameChange } from '../model/game-draft.js';
import { DETAILS, PROGRESS, SEAT } from './columns.js';
import { rowOf } from './fields.js';
import {
  gameRow,
  moveRows,
  outboxRows,
  seatRows,
  progressRow,
  SEARCH_COLUMNS,
  tokenRows,
  turnRows,
  type KeyedChange,
} from './rows.js';

/** An array is cheaper to search than the hash table that `IN (SELECT …)` would build each time. */
const WRITTEN = Prisma.raw('ANY (ARRAY(SELECT id FROM written))');

/** The SET list that copies these columns from the row `c`. */
function copied(columns: readonly string[]): Prisma.Sql {
  return Prisma.raw(columns.map((name) => `${name} = c.${name}`).join(', '));
}

const SET_PROGRESS = copied([...PROGRESS.columns, ...Object.keys(SEARCH_COLUMNS)]);

function records(
  table: 'games' | 'seats' | 'tokens' | 'turns' | 'moves' | 'outbox',
  rows: readonly object[],
): Prisma.Sql {
  return Prisma.sql`json_populate_recordset(NULL::${Prisma.raw(table)}, ${JSON.stringify(rows)}::json)`;
}

/** Turns, moves and outbox jobs, for those games that the statement's `written` holds. */
function appendHistory(changes: readonly KeyedChange[]): Prisma.Sql {
  return Prisma.sql`
    new_turns AS (
      INSERT INTO turns SELECT * FROM ${records('turns', changes.flatMap(turnRows))}
      WHERE game_id = ${WRITTEN}),
    new_moves AS (
      INSERT INTO moves SELECT * FROM ${records('moves', changes.flatMap(moveRows))}
      WHERE game_id = ${WRITTEN}),
    new_jobs AS (
      INSERT INTO outbox (topic, owner, game_id, payload, created_at, run_at)
      SELECT topic, owner, game_id, payload, run_at, run_at FROM ${records('outbox', changes.flatMap(outboxRows))}
      WHERE game_id = ${WRITTEN})`;
}

/** The rows that managers have added to one table, for those games that the statement's `written` holds. */
function appendRows(changes: readonly KeyedChange[], table: string): Prisma.Sql {
  const added = changes.flatMap(({ game, rows = [] }) =>
    rows.filter((row) => row.table === table).map(({ columns }) => [game.id, columns]),
  );
  const name = Prisma.raw(table);
  return Prisma.sql`new_${name} AS (
    INSERT INTO ${name} SELECT r.* FROM json_array_elements(${JSON.stringify(added)}::json) a,
      json_populate_record(NULL::${name}, a->1) r
    WHERE (a->>0)::uuid = ${WRITTEN})`;
}

/**
 * The guarded write: a change lands only on the version that it was made from. Gives `[id, written]` for
 * each game that it locked. Locks are taken in order, so batches cannot deadlock, and a batch skips a row
 * that is held, so one slow game cannot stall the others.
 */
export function updateGames(changes: readonly KeyedChange[], heldRows: 'skip' | 'wait'): Prisma.Sql {
  const tables = [...new Set(changes.flatMap(({ rows = [] }) => rows.map(({ table }) => table)))].sort();
  return Prisma.sql`-- prepare as update_games_${Prisma.raw([heldRows, ...tables].join('_'))}
    WITH changed AS (SELECT * FROM ${records('games', changes.map(progressRow))}),
    locked AS (
      SELECT id FROM games WHERE id = ANY (ARRAY(SELECT id FROM changed))
      ORDER BY id FOR NO KEY UPDATE ${Prisma.raw(heldRows === 'skip' ? 'SKIP LOCKED' : '')}),
    written AS (
      UPDATE games g SET ${SET_PROGRESS}
      FROM changed c
      WHERE g.id = ANY (ARRAY(SELECT id FROM locked)) AND g.id = c.id AND g.version = c.version - 1
      RETURNING g.id),
    ${Prisma.join([appendHistory(changes), ...tables.map((table) => appendRows(changes, table))])}
    SELECT json_agg(json_build_array(id, id = ${WRITTEN}))::text AS json FROM locked`;
}

export function updateDetails({ game }: GameChange): Prisma.Sql {
  // The key of the request that made the game, and the hash of its names, are erased with its host.
  const erased = game.hostId === null ? ['idempotency_key', 'request_hash'] : [];
  return Prisma.sql`
    UPDATE games g SET ${copied([...DETAILS.columns, ...erased])}
    FROM ${records('games', [rowOf(DETAILS, game)])} c WHERE g.id = ${game.id}::uuid`;
}

/** Finds a player who is neither banned nor deleted, and keeps them so until the commit. A ban therefore finds all their games. */
export function lockPlayer(id: string | null): Prisma.Sql {
  return Prisma.sql`SELECT FROM players WHERE id = ${id}::uuid AND banned_at IS NULL FOR SHARE`;
}

/**
 * Gives whether the host may still play, and whether the game was written. It is not if they have used this key
 * before, or if `spending` finds their quota used up.
 */
export function insertGame(change: GameChange, key: RequestKey | undefined, spending?: Spending): Prisma.Sql {
  const { hostId } = change.game;
  const isNew = Prisma.sql`EXISTS (SELECT FROM host) AND NOT EXISTS (
    SELECT FROM games WHERE host_id = ${hostId}::uuid AND idempotency_key = decode(${key?.key ?? null}, 'hex'))`;
  return Prisma.sql`-- prepare as ${Prisma.raw(spending ? 'insert_game_spending' : 'insert_game')}
    WITH host AS (${lockPlayer(hostId)}),
    allowed AS (${spending?.(isNew) ?? Prisma.sql`SELECT FROM host`}),
    written AS (
      INSERT INTO games SELECT * FROM ${records('games', [gameRow(change, key)])} WHERE EXISTS (SELECT FROM allowed)
      ON CONFLICT (host_id, idempotency_key) WHERE idempotency_key IS NOT NULL DO NOTHING
      RETURNING id),
    new_seats AS (
      INSERT INTO seats SELECT * FROM ${records('seats', seatRows(change))} WHERE EXISTS (SELECT FROM written)),
    new_tokens AS (
      INSERT INTO tokens SELECT * FROM ${records('tokens', tokenRows(change))} WHERE EXISTS (SELECT FROM written)),
    ${appendHistory([change])}
    SELECT json_build_array(EXISTS (SELECT FROM host), EXISTS (SELECT FROM written))::text AS json`;
}

/** Writes the seats that changed, and leaves each with just the tokens that it should have. */
export function updateSeats(change: GameChange): Prisma.Sql {
  return Prisma.sql`
    WITH changed AS (SELECT * FROM ${records('seats', seatRows(change))}),
    kept AS (SELECT * FROM ${records('tokens', tokenRows(change))}),
    old_tokens AS (
      DELETE FROM tokens WHERE game_id = ${change.game.id}::uuid
        AND seat IN (SELECT seat FROM changed) AND hash NOT IN (SELECT hash FROM kept)),
    new_tokens AS (
      INSERT INTO tokens SELECT * FROM kept ON CONFLICT (hash) DO UPDATE SET state = excluded.state)
    UPDATE seats s SET ${copied([...SEAT.columns, 'external_host_id'])}
    FROM changed c WHERE s.game_id = ${change.game.id}::uuid AND s.seat = c.seat`;
}
