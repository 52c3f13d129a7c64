/** A comment, a quoted text or name, a function's body, a semicolon, or else the start of a quotation with no end yet. */
const TOKEN = /--[^\n]*|'[^']*'|"[^"]*"|\$([a-z_]*)\$.*?\$\1\$|;|(?<open>['"]|\$[a-z_]*\$)/s;

/**
 * Splits SQL at the semicolons that end statements, holding only one statement at a time. A quote within
 * a text must be doubled, as a dump has it. What follows the last semicolon is left out.
 */
export async function* statementsOf(sql: AsyncIterable<string>): AsyncGenerator<string> {
  const tokens = new RegExp(TOKEN, 'gs');
  let unread = '';
  let scanned = 0;
  for await (const lines of wholeLines(sql)) {
    unread += lines;
    for (;;) {
      tokens.lastIndex = scanned;
      const token = tokens.exec(unread);
      if (!token || token.groups?.open) break;
      scanned = tokens.lastIndex;
      if (token[0] !== ';') continue;
      yield unread.slice(0, scanned).trim();
      [unread, scanned] = [unread.slice(scanned), 0];
    }
  }
}

/** So that no piece ends inside a comment, or inside the mark that opens a function's body. */
async function* wholeLines(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of pieces) {
    const end = piece.lastIndexOf('\n') + 1;
    if (end > 0) yield rest + piece.slice(0, end);
    rest = end > 0 ? piece.slice(end) : rest + piece;
  }
  yield rest;
}
