import { Injectable } from '@nestjs/common';
import type { Caller, PlayerCaller } from '../access/index.js';
import {
  BUILT_IN_BOARDS,
  type Board,
  type BoardInput,
  type Checked,
  type Overrides,
  type Setup,
} from '../engine/index.js';
import {
  Clock,
  isId,
  newId,
  Problem,
  readPage,
  requestKey,
  requireSameRequest,
  WorkerPool,
  type Answer,
  type RequestKey,
} from '../platform/index.js';
import { phrase } from '../words/index.js';
import { weightOf } from './board-weight.js';
import {
  boardView,
  validBoardView,
  type BoardDto,
  type BoardPageDto,
  type BoardsQueryDto,
  type ValidBoardDto,
} from './board.dto.js';
import { BoardsRepository } from './boards.repository.js';
import { checkBoard, checkSetup } from './validation.task.js';

/** Up to here, validation takes a few milliseconds and should not queue behind heavy work. */
const LIGHT_WORK = 20_000;

@Injectable()
export class BoardsService {
  constructor(
    private readonly boards: BoardsRepository,
    private readonly workers: WorkerPool,
    private readonly clock: Clock,
  ) {}

  async create(
    owner: PlayerCaller,
    input: BoardInput,
    idempotencyKey: string | undefined,
  ): Promise<Answer<BoardDto>> {
    const key = requestKey(idempotencyKey, input);
    const earlier = key && (await this.storedWith(owner, key));
    if (earlier) return { body: earlier, replayed: true };

    const [id, board] = [newId(), await this.validate(input)];
    if (await this.boards.insert({ id, ownerId: owner.id, board, createdAt: this.clock.now() }, key))
      return { body: boardView(id, board), replayed: false };
    // A request with the same key got there first, and this one now repeats it.
    return this.create(owner, input, idempotencyKey);
  }

  async store(owner: PlayerCaller, board: Board): Promise<BoardDto> {
    const id = newId();
    await this.boards.insert({ id, ownerId: owner.id, board, createdAt: this.clock.now() });
    return boardView(id, board);
  }

  /** The board stays readable, since its games and their rematches need it. */
  async delete(owner: PlayerCaller, id: string): Promise<void> {
    const ownership = await this.boards.ownershipOf(id);
    if (!ownership) throw new Problem('not-found', phrase('no-such-board'));
    if (ownership.ownerId !== owner.id) throw new Problem('forbidden', phrase('not-your-board'));
    await this.boards.markDeleted(id, this.clock.now());
  }

  async preview(input: BoardInput): Promise<ValidBoardDto> {
    return validBoardView(await this.validate(input));
  }

  async validate(input: BoardInput): Promise<Board> {
    const checked = await this.run(checkBoard, input, workOf(input));
    if (checked.ok) return checked.value;
    throw Problem.listing('invalid-board', checked.faults);
  }

  /** The board with a request's own rules and dice. */
  async setUp(board: Board, { rules, dice }: Overrides): Promise<Setup> {
    const work = rules || dice ? workOf(board, { rules, dice }) : 0;
    const checked = await this.run(checkSetup, { board, overrides: { rules, dice } }, work);
    if (checked.ok) return { ...checked.value, board };
    // A fault of the board as a whole means that it cannot be won; any other lies in the request.
    throw Problem.listing(
      checked.faults[0].pointer === '' ? 'invalid-board' : 'invalid-request',
      checked.faults,
    );
  }

  /** Undefined for a board that is unknown, or that its owner has deleted. */
  async forNewGame(id: string): Promise<Board | undefined> {
    const ownership = await this.boards.ownershipOf(id);
    return ownership && !ownership.deletedAt ? this.boards.definitionOf(id) : undefined;
  }

  /** A board that a game uses is never removed, so the copy in memory will do. */
  async ofGame(id: string): Promise<Board> {
    const board = await this.boards.definitionOf(id);
    if (!board) throw new Problem('not-found', phrase('no-such-board'));
    return board;
  }

  /** Asks the database first, so that a board which an operator has removed is gone from every instance at once. */
  async require(id: string): Promise<Board> {
    if (!(await this.boards.ownershipOf(id))) throw new Problem('not-found', phrase('no-such-board'));
    return this.ofGame(id);
  }

  /** This is the one way by which a board reaches anyone but its owner, and so the one that holds its answers back. */
  async get(id: string, caller: Caller | null): Promise<BoardDto> {
    const view = boardView(id.toLowerCase(), await this.require(id));
    if (caller?.kind === 'player' && (await this.isOwner(caller.id, id))) return view;
    return { ...view, labels: view.labels.map(({ cell, text, choices }) => ({ cell, text, choices })) };
  }

  async isOwner(playerId: string, id: string): Promise<boolean> {
    return (await this.boards.ownershipOf(id))?.ownerId === playerId;
  }

  async list(caller: Caller | null, { after, limit }: BoardsQueryDto): Promise<BoardPageDto> {
    const afterOwn = after !== undefined && isId(after) ? after : undefined;
    const allBuiltIn = [...BUILT_IN_BOARDS.keys()];
    const builtIn = afterOwn ? [] : allBuiltIn.slice(allBuiltIn.indexOf(after ?? '') + 1);
    const own = caller?.kind === 'player' ? await this.boards.idsOwnedBy(caller.id, afterOwn, limit + 1) : [];
    return readPage([...builtIn, ...own], limit, (id: string) => this.viewOf(id), weightOf);
  }

  private async storedWith(owner: PlayerCaller, key: RequestKey): Promise<BoardDto | null> {
    const earlier = await this.boards.storedWithKey(owner.id, key.key);
    if (!earlier) return null;
    requireSameRequest(key, earlier.request);
    return this.viewOf(earlier.id);
  }

  private async viewOf(id: string): Promise<BoardDto | null> {
    const board = await this.boards.definitionOf(id);
    return board ? boardView(id, board) : null;
  }

  private async run<Input, Value>(
    task: (input: Input) => Checked<Value>,
    input: Input,
    work: number,
  ): Promise<Checked<Value>> {
    return work <= LIGHT_WORK ? task(input) : this.workers.run(task, input);
  }
}

/** Roughly how many steps the search for dead ends takes. */
function workOf(board: BoardInput, { rules, dice }: Overrides = {}): number {
  const rolls = (dice?.count ?? board.dice?.count ?? 1) * (dice?.faces ?? board.dice?.faces ?? 6);
  const throwsInTurn = rules?.bonusLimit ?? board.rules?.bonusLimit ?? 3;
  return (
    ((board.size ?? 100) + rolls) * (rolls + throwsInTurn + (board.deck?.length ?? 0)) +
    (board.jumps?.length ?? 0) ** 2
  );
}
