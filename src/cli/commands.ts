import type { ParseArgsConfig } from 'node:util';

export interface Command {
  /** What follows the command's name. */
  readonly synopsis: string;
  readonly summary: string;
  readonly details: string;
  readonly operands: { readonly min: number; readonly max: number };
  readonly options?: ParseArgsConfig['options'];
  /** Gives the exit code, or nothing for 0. */
  run(operands: string[], options: { receipt?: string[] }): Promise<number | void>;
}

/** Each is loaded when it is run, so that `verify` and `--help` need neither Nest nor a database. */
export const COMMANDS: Record<string, Command> = {
  serve: {
    synopsis: '',
    summary: 'Serve the API and the web page (the default)',
    details: `It is set up by environment variables. The main ones:
  PORT, HOST     Where to listen (3000, 127.0.0.1)
  DATABASE_URL   PostgreSQL 15 or later (an embedded database)
  DATA_DIR       The folder of the embedded database (.data)
  PUBLIC_URL     The base of links (from HOST and PORT)
  SMTP_URL       The mail server (files in DATA_DIR/outbox)
All are listed in docs/operations.md.`,
    operands: { min: 0, max: 0 },
    run: async () => (await import('./serve.js')).serve(),
  },
  verify: {
    synopsis: 'FILE [--receipt N:HASH]...',
    summary: "Check a game's record, with no server or database",
    details: `FILE is what GET /games/{id}/record gives, or - for standard input.
A receipt is the number of a turn and the hash that you were handed for it.

Exit codes:
  0  The whole game holds
  1  It does not; the first bad turn is named
  2  Nothing was checked: the file cannot be read, or the command is mistyped
  3  It holds so far, but has no end or no seed`,
    operands: { min: 1, max: 1 },
    options: { receipt: { type: 'string', multiple: true } },
    run: async ([file], { receipt = [] }) => (await import('./verify.js')).verify(file, receipt),
  },
  dump: {
    synopsis: '[FILE]',
    summary: 'Write the whole database as SQL for PostgreSQL 15 or later',
    details: `With no FILE it goes to standard output. It holds secrets: addresses, and the seeds of games in play.
It reads DATABASE_URL, or else the embedded database in DATA_DIR, whose server must be stopped first.

To restore it into an empty database:
  psql "$DATABASE_URL" -v ON_ERROR_STOP=1 -q -f FILE`,
    operands: { min: 0, max: 1 },
    run: async ([file]) => (await import('./dump.js')).dump(file),
  },
  erase: {
    synopsis: 'ADDRESS|PLAYER_ID',
    summary: 'Erase an e-mail address or a player, for good',
    details: `An address: its seats resign and lose their names, and any player who has it loses it.
A player: as DELETE /players/me does. Either way their games still pass audit.
It changes DATABASE_URL, or else the embedded database in DATA_DIR, whose server must be stopped first.`,
    operands: { min: 1, max: 1 },
    run: async ([who]) => (await import('./erase.js')).erase(who),
  },
};
