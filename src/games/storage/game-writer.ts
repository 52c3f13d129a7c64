import { Injectable } from '@nestjs/common';
import {
  Batcher,
  Database,
  queryJson,
  queryPrepared,
  wasRolledBack,
  type Transaction,
} from '../../platform/database/index.js';
import { Outbox, Quotas, type RequestKey } from '../../platform/index.js';
import { mailboxOf } from '../../players/index.js';
import type { GameChange } from '../model/game-draft.js';
import { newEmailOf } from '../model/seat-mail.js';
import type { Game } from '../model/game.js';
import { tokenEnded } from '../model/rights.js';
import { BotAllowances } from './bot-allowances.js';
import { GameMetrics } from './game-metrics.js';
import { HostStanding } from './host-standing.js';
import { NextWake } from './next-wake.js';
import type { KeyedChange } from './rows.js';
import { insertGame, updateDetails, updateGames, updateSeats } from './write-statements.js';

/** A change with more throws than this goes alone, so that it does not slow a batch of plain turns. */
const MOST_BATCHED_THROWS = 20;

/** More work for the transaction that commits a change. It runs once the game is written, and throws to undo all. */
export type Alongside = (transaction: Transaction, game: Game) => Promise<unknown>;

type Written = [gameId: string, written: boolean];

/**
 * Commits changes to games. Each method gives false, having stored nothing, when another request got there
 * first. If one throws because the database went away, the change may or may not have been committed.
 */
@Injectable()
export class GameWriter {
  private readonly writes = new Batcher((changes: KeyedChange[]) => this.writeBatch(changes));
  private readonly inFlight = new Map<string, Promise<boolean>>();

  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
    private readonly metrics: GameMetrics,
    private readonly allowances: BotAllowances,
    private readonly nextWake: NextWake,
    private readonly outbox: Outbox,
    private readonly hosts: HostStanding,
  ) {}

  /** Most games take one statement. A transaction is for invitations, and to learn why that statement wrote nothing. */
  async insert(change: GameChange, key: RequestKey | undefined): Promise<boolean> {
    const spending = this.quotas.spending('games', `${change.game.hostId}`);
    const written =
      invitedAddresses(change).length === 0 &&
      isInserted(await queryPrepared(this.database, insertGame(change, key, spending)));
    return this.settled(
      change,
      written || (await this.database.$transaction((transaction) => this.insertIn(transaction, change, key))),
    );
  }

  /**
   * Of two changes to one game only one can land, so the second waits here and starts over. That keeps a
   * crowd at one game out of everyone else's batches. Between instances it is the guard that decides.
   */
  async update(change: KeyedChange, alongside?: Alongside): Promise<boolean> {
    const { id } = change.game;
    const rival = this.inFlight.get(id);
    if (rival) {
      await Promise.allSettled([rival]);
      return false;
    }
    const commit = this.commitUpdate(change, alongside);
    this.inFlight.set(id, commit);
    try {
      return await this.settled(change, await commit);
    } finally {
      this.inFlight.delete(id);
    }
  }

  /** Stores a manager's game with the manager's own rows. It uses none of the host's quota of games. */
  async insertManaged(change: GameChange, alongside: Alongside): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      isInserted(await queryJson(transaction, insertGame(change, undefined)));
      await this.spendInvitations(transaction, change);
      await alongside(transaction, change.game);
    });
    await this.settled(change, true);
  }

  /** Stores a rematch and points the old game to it, both or neither. */
  async insertRematch(old: GameChange, rematch: GameChange): Promise<boolean> {
    const written = await this.database.$transaction(async (transaction) => {
      await this.hosts.requireMayHostAgain(transaction, old.game);
      return (await this.updateIn(transaction, old)) && this.insertIn(transaction, rematch, undefined);
    });
    return this.settled(rematch, written);
  }

  private async settled(change: GameChange, written: boolean): Promise<boolean> {
    if (!written) return false;
    this.metrics.countTurns(change);
    await this.allowances.charge(change);
    this.nextWake.noLaterThan(change.wakeAt);
    if (change.events.length > 0) this.outbox.wake();
    return true;
  }

  private async commitUpdate(change: KeyedChange, alongside?: Alongside): Promise<boolean> {
    if (alongside || change.detailsChanged || change.seats.length > 0)
      return this.database.$transaction((transaction) => this.updateIn(transaction, change, alongside));
    const small =
      change.turns.reduce((throws, { moves }) => throws + (moves.length || 1), 0) <= MOST_BATCHED_THROWS;
    const written = small ? await this.writes.add(change) : undefined;
    return written ?? isWritten(await queryPrepared<Written>(this.database, updateGames([change], 'wait')));
  }

  /** Undefined for a change that is certainly not stored, and must be tried alone. */
  private async writeBatch(changes: readonly KeyedChange[]): Promise<(boolean | undefined)[]> {
    try {
      const written = new Map(await queryPrepared<Written>(this.database, updateGames(changes, 'skip')));
      return changes.map(({ game }) => written.get(game.id));
    } catch (error) {
      if (wasRolledBack(error)) return changes.map(() => undefined);
      throw error;
    }
  }

  private async insertIn(
    transaction: Transaction,
    change: GameChange,
    key: RequestKey | undefined,
  ): Promise<boolean> {
    const written = isInserted(await queryJson(transaction, insertGame(change, key)));
    if (written) {
      await this.quotas.spend(transaction, 'games', `${change.game.hostId}`);
      await this.spendInvitations(transaction, change);
    }
    return written;
  }

  private async updateIn(
    transaction: Transaction,
    change: KeyedChange,
    alongside?: Alongside,
  ): Promise<boolean> {
    if (!isWritten(await queryJson<Written>(transaction, updateGames([change], 'wait')))) return false;
    if (change.detailsChanged) await transaction.$executeRaw(updateDetails(change));
    if (change.seats.length > 0) {
      await transaction.$executeRaw(updateSeats(change));
      await this.spendInvitations(transaction, change);
    }
    await alongside?.(transaction, change.game);
    return true;
  }

  private async spendInvitations(transaction: Transaction, change: GameChange): Promise<void> {
    const addresses = invitedAddresses(change);
    if (addresses.length > 0) await this.hosts.requireMayMail(transaction, change.game);
    // The host first and then the addresses in order, so that two transactions cannot deadlock.
    for (let left = addresses.length; left > 0; left--)
      await this.quotas.spend(transaction, 'invitations', `${change.game.hostId}`);
    for (const address of addresses.map(mailboxOf).sort())
      await this.quotas.spend(transaction, 'recipient', address);
  }
}

function isInserted([hostMayPlay, written]: readonly boolean[]): boolean {
  if (!hostMayPlay) throw tokenEnded();
  return written;
}

/** A game that has been removed gives no row. */
function isWritten(rows: readonly Written[]): boolean {
  return rows.some(([, written]) => written);
}

function invitedAddresses({ game, events }: GameChange): string[] {
  return events.flatMap(({ type, seat }) => {
    if (seat === undefined) return [];
    if (type === 'seat.address-offered') return newEmailOf(game.seats[seat].mail) ?? [];
    return type === 'game.invited' || type === 'seat.link-renewed' ? (game.seats[seat].email ?? []) : [];
  });
}
