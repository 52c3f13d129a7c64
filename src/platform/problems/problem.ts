/** The closed list of refusals: each code with its status and title. */
export const PROBLEMS = {
  'malformed-request': [400, 'The request cannot be read'],
  unauthenticated: [401, 'A valid token is needed'],
  forbidden: [403, 'This token has no right to this'],
  'not-found': [404, 'Not found'],
  'not-your-turn': [409, 'It is not your turn'],
  'stale-turn': [409, 'The game is not at the expected turn'],
  'game-not-started': [409, 'The game has not started'],
  'game-already-started': [409, 'The game has already started'],
  'game-over': [409, 'The game is over'],
  'game-not-over': [409, 'The game is not over'],
  'seat-unavailable': [409, 'The seat is not available for this'],
  'too-large': [413, 'The request is too large'],
  'invalid-board': [422, 'The board is not valid'],
  'invalid-request': [422, 'The request is not valid'],
  'unreadable-board': [422, 'The file cannot be read as a board'],
  'idempotency-key-reused': [422, 'The idempotency key was used for another request'],
  'too-complex': [422, 'That is too much work for one request'],
  'rate-limited': [429, 'Too many requests'],
  'quota-exceeded': [429, 'A quota is used up'],
  internal: [500, 'Internal error'],
  unavailable: [503, 'The service is unavailable for now'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export interface FieldError {
  readonly code: string;
  /** A JSON pointer into the body, or `/name` for a query parameter. */
  readonly pointer: string;
  readonly detail: string;
  /** In an imported file. */
  readonly line?: number;
}

interface Particulars {
  readonly errors?: readonly FieldError[];
  /** The game's state, with a 409. */
  readonly state?: object;
  readonly retryAfterSeconds?: number;
}

/** A refusal. `ProblemFilter` turns it into the response. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly particulars: Particulars = {},
  ) {
    super(detail);
  }

  /** A 422 that lists all that is wrong. */
  static listing(code: ProblemCode, errors: readonly FieldError[]): Problem {
    const more =
      errors.length > 1
        ? ` There ${errors.length === 2 ? 'is 1 more fault' : `are ${errors.length - 1} more faults`}: see errors.`
        : '';
    return new Problem(code, errors[0].detail + more, { errors });
  }

  /** A 422 for one value of a request. */
  static invalid(pointer: string, detail: string): Problem {
    return Problem.listing('invalid-request', [{ code: 'invalid-value', pointer, detail }]);
  }

  static notFound(what: string): Problem {
    return new Problem('not-found', `There is no such ${what}.`);
  }

  static unavailable(detail: string): Problem {
    return new Problem('unavailable', `${detail} Try again in a moment.`, { retryAfterSeconds: 1 });
  }
}
