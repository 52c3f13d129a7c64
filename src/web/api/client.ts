import createClient from 'openapi-fetch';
import type { Phrase } from '../../words/index.js';
import { BASE_PATH } from '../browser/addresses.js';
import type { paths } from '../generated/api.js';
import { loadWords, say, t, words } from '../ui/say.js';
import type { Fault, Problem } from './types.js';

const PATIENCE_MS = 30_000;
const ANSWERED = 'ladderpost:answered';

export const api = createClient<paths>({
  baseUrl: BASE_PATH,
  fetch(request) {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), PATIENCE_MS);
    return fetch(request, { signal: giveUp.signal });
  },
});

/** A fault or a refusal in the reader's words. A server that is newer than this page may name one that it lacks. */
export function sayFault({
  reason,
  params,
  detail,
  line,
}: Pick<Fault, 'reason' | 'params' | 'detail' | 'line'>): string {
  if (!words.has(reason)) return detail;
  const fault = { reason, params } as Phrase;
  return line === undefined ? say(fault) : t('at-line', { line, fault });
}

/** The server said no. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(sayFault(problem));
  }
}

/** No answer came, so the request may or may not have taken effect. */
export class Unreachable extends Error {
  constructor() {
    super(t('ui-unreachable'));
  }
}

/** Calls back when the browser is online again, or another request has been answered. Gives the function that stops it. */
export function whenReachable(callback: () => void): () => void {
  const stopped = new AbortController();
  for (const event of ['online', ANSWERED]) addEventListener(event, callback, { signal: stopped.signal });
  return () => stopped.abort();
}

export function bearer(token: string | null): Record<string, string> {
  return token ? { authorization: `Bearer ${token}` } : {};
}

/** The options of a request about one game or board. */
export function about(
  id: string,
  token: string | null = null,
): { params: { path: { id: string } }; headers: Record<string, string> } {
  return { params: { path: { id } }, headers: bearer(token) };
}

/** The body of a good answer. Anything else is thrown as `Refused` or `Unreachable`. */
export async function answer<Body>(
  request: Promise<{ data?: Body; error?: unknown; response: Response }>,
): Promise<Body> {
  const result = await request.catch(() => null);
  if (result?.response.ok) {
    dispatchEvent(new Event(ANSWERED));
    return result.data as Body;
  }
  // What is not a problem document came from something on the way, such as a proxy.
  const isProblem = result?.response.headers.get('content-type')?.includes('problem+json');
  if (!isProblem) throw new Unreachable();
  await loadWords('faults').catch(() => {});
  throw new Refused(result?.error as Problem);
}

export function refusedAs(error: unknown, ...codes: Problem['code'][]): boolean {
  return error instanceof Refused && codes.includes(error.problem.code);
}

/** What a refusal found wrong with the request's values. */
export function faultsOf(error: unknown): readonly Fault[] {
  return (error instanceof Refused && error.problem.errors) || [];
}
