/** Hands over a file that was fetched, as one must be when a plain link cannot carry the token. */
export function saveFile(file: Blob, name: string): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
}
