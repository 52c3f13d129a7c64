import { Problem } from '../platform/index.js';

/** Gives null in place of a 404, for a game or board that the operator removes while it is being worked on. */
export function unlessRemoved<Result>(work: Promise<Result>): Promise<Result | null> {
  return work.catch((error: unknown) => {
    if (error instanceof Problem && error.code === 'not-found') return null;
    throw error;
  });
}
