import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Locale } from '../words/index.js';

export interface PlayerCaller extends Locale {
  readonly kind: 'player';
  /** Lets a write check that the token still stands. */
  readonly tokenHash: string;
  readonly id: string;
  readonly name: string;
  /** Has a webhook or a confirmed address. */
  readonly listens: boolean;
  /** The player's address, if this very token has shown a code that was mailed to it. */
  readonly provedEmail: string | null;
}

export interface SeatCaller {
  readonly kind: 'seat';
  /** Absent where the server acts for the seat. */
  readonly tokenHash?: string;
  readonly gameId: string;
  readonly seat: number;
}

/** Whose token a request came with. */
export type Caller = PlayerCaller | SeatCaller;

declare module 'fastify' {
  interface FastifyRequest {
    caller?: Caller | null;
  }
}

/** The caller, of the kind that the route's `token` option asks for. Null if that is `none` and none was sent. */
export const CurrentCaller = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<FastifyRequest>().caller,
);
