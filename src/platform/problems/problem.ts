import { english, type Cause } from '../../words/index.js';

type ProblemKind = readonly [status: number, title: string];

const GENERAL_PROBLEMS = {
  'malformed-request': [400, 'The request cannot be read'],
  unauthenticated: [401, 'A valid token is needed'],
  forbidden: [403, 'This token has no right to this'],
  'not-found': [404, 'Not found'],
  'method-not-allowed': [405, 'The path does not take this method'],
  'too-large': [413, 'The request is too large'],
  'invalid-request': [422, 'The request is not valid'],
  'idempotency-key-reused': [422, 'The idempotency key was used for another request'],
  'too-complex': [422, 'That is too much work for one request'],
  'rate-limited': [429, 'Too many requests'],
  'quota-exceeded': [429, 'A quota is used up'],
  internal: [500, 'Internal error'],
  unavailable: [503, 'The service is unavailable for now'],
} as const;

/** The closed list of refusals, by the module that owns them. A module adds its entry, and calls `declareProblems`. */
export interface ProblemsByModule {
  platform: keyof typeof GENERAL_PROBLEMS;
}

export type ProblemCode = ProblemsByModule[keyof ProblemsByModule];

export const PROBLEMS = { ...GENERAL_PROBLEMS } as Record<string, ProblemKind> as Record<
  ProblemCode,
  ProblemKind
>;

/** Must run before any route that names one of these codes is loaded. */
export function declareProblems<Module extends keyof ProblemsByModule>(
  kinds: Record<ProblemsByModule[Module], ProblemKind>,
): void {
  Object.assign(PROBLEMS, kinds);
}

export interface FieldError extends Cause {
  readonly code: string;
  /** A JSON pointer into the body, or `/name` for a query parameter. */
  readonly pointer: string;
  /** In an imported file. */
  readonly line?: number;
  /** A further sentence of `detail`, for a programmer. */
  readonly hint?: Cause;
}

/** All but `retryAfterSeconds` go into the body. A module may add members. */
export interface ProblemParticulars {
  readonly errors?: readonly FieldError[];
  readonly retryAfterSeconds?: number;
}

/** A refusal. `ProblemFilter` turns it into the response. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    override readonly cause: Cause,
    readonly particulars: ProblemParticulars = {},
  ) {
    super(english.say(cause));
  }

  /** A 422 that lists all that is wrong. */
  static listing(code: ProblemCode, errors: readonly FieldError[]): Problem {
    return new Problem(code, errors[0], { errors });
  }

  /** A 422 for one value of a request. */
  static invalid(pointer: string, cause: Cause): Problem {
    return Problem.listing('invalid-request', [{ ...cause, code: 'invalid-value', pointer }]);
  }

  /** A 503. Its message says to try again. */
  static unavailable(cause: Cause): Problem {
    return new Problem('unavailable', cause, { retryAfterSeconds: 1 });
  }
}
