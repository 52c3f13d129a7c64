import { normalizeIP, type RateLimitOptions } from '@fastify/rate-limit';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Access, Config, MINUTE, Problem, type TokenNeed } from '../platform/index.js';
import { phrase } from '../words/index.js';
import type { Caller, SeatCaller } from './caller.js';
import { PlayerTokensRepository } from './player-tokens.repository.js';
import { TokenRepository, type TokenOwner } from './token.repository.js';
import { tokenHash, unknownToken } from './tokens.js';

/** The limiter forgets the caller that it has not seen for longest. */
const MOST_COUNTED_CALLERS = 50_000;

/** A proxy that asks for a password passes its own header on. */
const PROXY_SCHEMES = /^(Basic|Digest|Negotiate) /i;

/** The hash of a request's token, or null if it has none. A malformed token gives a hash that nobody has. */
export function presentedToken({ headers: { authorization } }: FastifyRequest): string | null {
  if (authorization === undefined || PROXY_SCHEMES.test(authorization)) return null;
  return tokenHash(/^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '');
}

/** The address that a request counts against. One IPv6 network is one address. */
export function networkAddress(request: FastifyRequest): string {
  return normalizeIP(request.ip ?? '');
}

/** Decides whether a request may go on, by its token and the rate limit. */
@Injectable()
export class Gate implements CanActivate {
  private count?: ReturnType<FastifyInstance['createRateLimit']>;

  /** Set by whoever owns seats, to learn that one of a seat's contested tokens has been used. */
  onPendingSeatToken?: (caller: SeatCaller) => Promise<void>;

  constructor(
    private readonly reflector: Reflector,
    private readonly config: Config,
    private readonly tokens: TokenRepository,
    private readonly playerTokens: PlayerTokensRepository,
  ) {}

  /** Runs before every route, so that forgetting to state a route's access closes it. */
  async canActivate(context: ExecutionContext): Promise<boolean> {
    const need = this.reflector.get(Access, context.getHandler());
    if (!need) throw new Problem('forbidden', phrase('route-closed'));
    if (need !== 'unchecked') await this.check(context.switchToHttp().getRequest(), need);
    return true;
  }

  /** Looks up the request's token, and admits it. */
  async check(request: FastifyRequest, need: TokenNeed): Promise<void> {
    const token = presentedToken(request);
    await this.admit(request, need, token, token === null ? null : await this.tokens.ownerOf(token));
  }

  /** Sets `request.caller`, or throws. For a caller that has looked up the token's owner itself. */
  async admit(
    request: FastifyRequest,
    need: TokenNeed,
    token: string | null,
    owner: TokenOwner | null,
  ): Promise<void> {
    request.caller = owner && token !== null ? { tokenHash: token, ...owner } : null;
    if (this.config.rateLimit > 0) await this.limitRate(request);

    if (token !== null && !owner) throw unknownToken();
    if (need !== 'none' && !owner) {
      throw new Problem('unauthenticated', phrase('token-missing'));
    }
    if (need === 'player' && owner?.kind !== 'player')
      throw new Problem('forbidden', phrase('player-token-needed'));
    if (request.caller && owner?.state !== 'active') await this.noteFirstUse(request.caller);
  }

  private async noteFirstUse(caller: Caller): Promise<void> {
    if (caller.kind === 'seat') await this.onPendingSeatToken?.(caller);
    else await this.playerTokens.apply(caller, { type: 'used' });
  }

  private async limitRate(request: FastifyRequest): Promise<void> {
    const max = this.config.rateLimit;
    this.count ??= request.server.createRateLimit(limiterOptions(max));
    const result = await this.count(request);
    if (!result.isAllowed) request.allowance = result;
    if (!result.isAllowed && result.isExceeded) {
      throw new Problem('rate-limited', phrase('rate-limit-reached', { most: max }), {
        retryAfterSeconds: result.ttlInSeconds,
      });
    }
  }
}

function limiterOptions(max: number): RateLimitOptions {
  return {
    max,
    timeWindow: MINUTE,
    cache: MOST_COUNTED_CALLERS,
    keyGenerator: (request) => (request.caller ? callerKey(request.caller) : networkAddress(request)),
  };
}

function callerKey(caller: Caller): string {
  return caller.kind === 'player' ? caller.id : `${caller.gameId}/${caller.seat}`;
}
