import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Gate, presentedToken, type Caller } from '../../access/index.js';
import { keyIn, shortHash } from '../../platform/index.js';
import { GameReader, type Reading } from '../storage/game-reader.js';

/** A request for a turn, with what the guard has read for it. */
export interface TurnRequest {
  readonly gameId: string;
  readonly caller: Caller;
  readonly idempotencyKey: string | undefined;
  readonly reading: Reading;
}

export type AdmittedRequest = FastifyRequest<{ Params: { id: string } }> & { turn: TurnRequest };

/** Looks up the token in the statement that reads the game, so that a whole turn is one read and one write. */
@Injectable()
export class TurnGuard implements CanActivate {
  constructor(
    private readonly gate: Gate,
    private readonly reader: GameReader,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<AdmittedRequest>();
    const gameId = request.params.id;
    const token = presentedToken(request);
    const idempotencyKey = keyIn(request);
    const reading = await this.reader.read(gameId, {
      token,
      key: idempotencyKey && shortHash(idempotencyKey),
    });
    await this.gate.admit(request, 'any', token, reading.tokenOwner);
    request.turn = { gameId, caller: request.caller as Caller, idempotencyKey, reading };
    return true;
  }
}
