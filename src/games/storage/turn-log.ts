import { Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import {
  applyTurn,
  initialState,
  type Effect,
  type GameState,
  type Move,
  type PlayedBy,
  type TurnKind,
} from '../../engine/index.js';
import { Batcher, Database, Prisma, queryPrepared } from '../../platform/database/index.js';
import { Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { lastTurnOf, type Game, type StoredTurn } from '../model/game.js';

/** Small enough that no page holds up the event loop, or the embedded database's one connection. */
const THROWS_IN_PAGE = 2000;
/** Streams read a turn or two of many games at once, and those reads share a statement. */
const MOST_BATCHED_TURNS = 4;

/* Arrays rather than objects: for the longest game, PostgreSQL builds them in half the time. */
type MoveRow = [
  turnNumber: number,
  dice: number[],
  roll: number,
  fromCell: number,
  landedCell: number | null,
  toCell: number,
  card: number | null,
  effects: Effect[],
];
type TurnRow = [
  number: number,
  seat: number | null,
  kind: TurnKind,
  playedBy: PlayedBy,
  clientSeed: string | null,
  playedAt: string,
  fromCell: number | null,
  toCell: number | null,
  hash: string,
  onBehalf: true | null,
  chasers: number[] | null,
];
type SpanRows = [turns: TurnRow[] | null, moves: MoveRow[] | null];

interface Span {
  readonly id: string;
  readonly after: number;
  readonly last: number;
}

function readTurns(spans: readonly Span[]): Prisma.Sql {
  return Prisma.sql`-- prepare as read_turns
    SELECT json_agg(json_build_array(
      (SELECT json_agg(json_build_array(
          turn_number, seat, kind, played_by, client_seed, played_at, from_cell, to_cell, encode(hash, 'hex'),
          on_behalf, chasers
        ) ORDER BY turn_number)
        FROM turns WHERE game_id = span.id AND turn_number > span.after AND turn_number <= span.last),
      (SELECT json_agg(json_build_array(
          turn_number, dice, roll, from_cell, landed_cell, to_cell, card, effects
        ) ORDER BY turn_number, throw_number)
        FROM moves WHERE game_id = span.id AND turn_number > span.after AND turn_number <= span.last)
    ) ORDER BY span.n)::text AS json
    FROM ROWS FROM (json_to_recordset(${JSON.stringify(spans)}::json) AS (id uuid, after int, last int))
      WITH ORDINALITY AS span(id, after, last, n)`;
}

/** Reads stored turns. They never change, so pages read at different moments agree. */
@Injectable()
export class TurnLog {
  private readonly shortReads = new Batcher((spans: Span[]) => this.read(spans));

  constructor(private readonly database: Database) {}

  /** Turns `after` + 1 to `last`, in one statement. */
  async between(id: string, after: number, last: number): Promise<StoredTurn[]> {
    if (last <= after) return [];
    const span = { id, after, last };
    return turnsOf(
      last - after <= MOST_BATCHED_TURNS ? await this.shortReads.add(span) : (await this.read([span]))[0],
    );
  }

  /** Turns `after` + 1 to `last`, a page at a time. The next page is read while the caller works on this one. */
  async *pages(game: Game, after = 0, last = lastTurnOf(game)): AsyncGenerator<StoredTurn[]> {
    const size = Math.ceil(THROWS_IN_PAGE / Math.max(1, game.state.throws / game.state.nextTurn));
    const read = (from: number): Promise<StoredTurn[]> =>
      this.between(game.id, from, Math.min(from + size, last));

    let next = read(after);
    for (let from = after; from < last; from += size) {
      const page = await next;
      next = read(from + size);
      // If the caller stops here, nobody is left to hear of a failure.
      next.catch(() => undefined);
      // The read must be on its way before the caller takes the thread.
      if (from + size < last) await setImmediate();
      yield page;
    }
  }

  /** The state after a turn, rebuilt from the stored rows. Turn 0 is the start. */
  async stateAfter(game: Game, turnNumber: number): Promise<GameState> {
    let state = initialState(game.rules, game.seats.length);
    for await (const page of this.pages(game, 0, turnNumber)) {
      for (const turn of page) {
        if (namesOtherSeat(game, turn))
          throw new Problem('internal', phrase('stored-turn-damaged', { turn: turn.number }));
        state = applyTurn(game.rules, state, turn);
      }
    }
    return state;
  }

  /** The first stored turn past the one that its game's row has reached. There is none unless rows were edited. */
  async firstStray(gameId: string): Promise<number | null> {
    const [{ number }] = await this.database.$queryRaw<[{ number: number | null }]>`
      SELECT min(t.turn_number) AS number FROM games g JOIN turns t ON t.game_id = g.id
      WHERE g.id = ${gameId}::uuid AND (t.turn_number >= g.next_turn OR t.turn_number < 1)`;
    return number;
  }

  private read(spans: readonly Span[]): Promise<SpanRows[]> {
    return queryPrepared(this.database, readTurns(spans));
  }
}

/** Only rows that were edited can name a seat that their game lacks, and no state follows from those. */
function namesOtherSeat({ seats }: Game, turn: StoredTurn): boolean {
  return [turn, ...turn.moves.flatMap(({ effects }) => effects)].some(
    (part) => 'seat' in part && part.seat !== null && !(part.seat in seats),
  );
}

function turnsOf([turnRows, moveRows]: SpanRows): StoredTurn[] {
  const movesByTurn = new Map<number, Move[]>();
  for (const [turnNumber, dice, roll, fromCell, landedCell, toCell, card, effects] of moveRows ?? []) {
    const moves = movesByTurn.get(turnNumber) ?? [];
    moves.push({ dice, roll, fromCell, landedCell, toCell, card, effects });
    movesByTurn.set(turnNumber, moves);
  }
  return (turnRows ?? []).map(
    ([number, seat, kind, playedBy, clientSeed, playedAt, fromCell, toCell, hash, onBehalf, chasers]) => ({
      number,
      seat,
      kind,
      playedBy,
      clientSeed,
      playedAt: new Date(playedAt).toISOString(),
      fromCell,
      toCell,
      moves: movesByTurn.get(number) ?? [],
      hash,
      onBehalf: onBehalf ?? undefined,
      chasers: chasers ?? undefined,
    }),
  );
}
