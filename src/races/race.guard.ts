import {
  applyDecorators,
  Controller,
  createParamDecorator,
  Injectable,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Gate, networkAddress, presentedToken, tokenHash, type Caller } from '../access/index.js';
import { isId, Problem } from '../platform/index.js';
import { phrase, type Cause } from '../words/index.js';
import { foundRace } from './race-games.js';
import { RaceSettler } from './race-settler.js';
import type { Race } from './race.js';
import { RacesRepository } from './races.repository.js';

/** A request to a race, and who makes it. */
export interface Visit {
  /** Its `settledAs` is its status. */
  readonly race: Race;
  readonly caller: Caller | null;
  readonly role: 'host' | 'moderator' | null;
  readonly address: string;
}

type RaceRequest = FastifyRequest<{ Params: { id: string } }> & { visit: Visit };

export const CurrentVisit = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<RaceRequest>().visit,
);

/** A 403, or a 401 for someone with no token. */
export function refusal({ caller, role }: Visit, cause: Cause): Problem {
  return caller || role
    ? new Problem('forbidden', cause)
    : new Problem('unauthenticated', phrase('token-missing'));
}

/** Gives the race to its host, and refuses anyone else. */
export function hosted(visit: Visit): Race {
  if (visit.role !== 'host') throw refusal(visit, phrase('race-host-only'));
  return visit.race;
}

/** Reads the race. A moderator's token is known only here, so it opens no route outside its own race. */
@Injectable()
export class RaceGuard implements CanActivate {
  constructor(
    private readonly gate: Gate,
    private readonly races: RacesRepository,
    private readonly settler: RaceSettler,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<RaceRequest>();
    const race = isId(request.params.id) ? await this.races.find(request.params.id) : undefined;
    const moderates = !!race?.moderatorToken && presentedToken(request) === tokenHash(race.moderatorToken);
    await (moderates ? this.gate.admit(request, 'none', null, null) : this.gate.check(request, 'none'));

    const { caller = null } = request;
    const hosts = caller?.kind === 'player' && caller.id === race?.hostId;
    request.visit = {
      race: await this.settler.settled(foundRace(race)),
      caller,
      role: hosts ? 'host' : moderates ? 'moderator' : null,
      address: networkAddress(request),
    };
    return true;
  }
}

/** What the routes under `/races/:id` have in common. */
export const OF_RACE = { guard: RaceGuard, token: 'any', problems: ['not-found'] } as const;

/** Marks a controller of such routes. The guard reads their `id`, so no method's parameter names it for the spec. */
export function RaceRoutes(path = ''): ClassDecorator {
  return applyDecorators(
    ApiTags('races'),
    ApiParam({ name: 'id', type: String }),
    Controller(`races/:id${path}`),
  );
}
