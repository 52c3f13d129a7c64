import { Reflector } from '@nestjs/core';

/** `none`: a token is not needed, though a bad one is refused. `any`: a player's or a seat's. */
export type TokenNeed = 'none' | 'any' | 'player';

/**
 * States who may call a route; one that states nothing is refused. `unchecked` passes the global guard
 * untouched: it is for probes, and for a route that has a guard of its own.
 */
export const Access = Reflector.createDecorator<TokenNeed | 'unchecked'>();
