import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

interface TokenBearer {
  /** Lets a write check that the token still stands. Absent where the server acts for someone. */
  readonly tokenHash?: string;
}

export interface PlayerCaller extends TokenBearer {
  readonly kind: 'player';
  readonly id: string;
  readonly name: string;
  /** Has a webhook or a confirmed address. */
  readonly listens: boolean;
}

export interface SeatCaller extends TokenBearer {
  readonly kind: 'seat';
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
