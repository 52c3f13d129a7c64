/** The path that the service lives under, such as `/games`, or empty. Every script is in its `assets` folder. */
export const BASE_PATH = new URL('..', import.meta.url).pathname.slice(0, -1);

/** For every link, picture and stream: `pathTo('/design')`. */
export function pathTo(path: string): string {
  return BASE_PATH + path;
}

/** The whole address, for a link that is handed to someone else. */
export function urlTo(path: string): string {
  return location.origin + pathTo(path);
}

/**
 * People paste a link with the `.`, `)` or `>` that followed it in a sentence. No id, code or token of ours
 * ends in such a mark, so it is taken off the address before any screen reads it.
 */
export function dropPastedPunctuation(): void {
  const address = location.pathname + location.search + location.hash;
  history.replaceState(null, '', address.replace(/(?:%[\da-f]{2}|[^\w/-])+$/i, ''));
}
