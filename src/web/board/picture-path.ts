import { pathTo } from '../browser/addresses.js';
import { language } from '../ui/say.js';

/** The address of a picture that the server draws, lettered in the reader's language. */
export function picturePath(path: string, query?: Record<string, string>): string {
  return pathTo(`${path}?${new URLSearchParams({ ...query, language }).toString()}`);
}
