/** A mistyped command line. */
export class UsageError extends Error {}

const PROGRESS_EVERY_MS = 2000;

/** A result, on standard output. */
export function say(line: string): void {
  console.log(printable(line));
}

/** A remark, on standard error, so that it stays out of a pipe. */
export function remark(line: string): void {
  console.error(printable(line));
}

export function complain(line: string): void {
  remark(`ladderpost: ${line}`);
}

/** Remarks on `status` every few seconds while `work` runs, so quick work is quiet. */
export async function withProgress<Result>(
  status: () => string,
  work: () => Promise<Result>,
): Promise<Result> {
  const timer = setInterval(() => remark(status()), PROGRESS_EVERY_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}

/** A line may quote a stranger's file, which must not move the cursor, start a line or turn text round. */
function printable(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
