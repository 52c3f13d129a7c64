import type { Command } from 'commander';

const CHANGES_DATABASE =
  'It changes DATABASE_URL, or else the embedded database in DATA_DIR, whose server must be stopped first.';

/** Each command is loaded when it is run, so that `verify` and `--help` need neither Nest nor a database. */
export function addCommands(program: Command): void {
  const add = (form: string, summary: string, details: string): Command =>
    program.command(form).description(summary).addHelpText('after', `\n${details}`);

  add(
    'serve',
    'Serve the API and the web page (the default)',
    `It is set up by environment variables. The main ones:
  PORT, HOST     Where to listen (3000, 127.0.0.1)
  DATABASE_URL   PostgreSQL 15 or later (an embedded database)
  DATA_DIR       The folder of the embedded database (.data)
  PUBLIC_URL     The base of links (from HOST and PORT)
  SMTP_URL       The mail server (files in DATA_DIR/outbox)
All are listed in docs/operations.md.`,
  ).action(async () => (await import('./serve.js')).serve());

  add(
    'verify <FILE>',
    "Check a game's record, with no server or database",
    `FILE is what GET /games/{id}/record gives, or - for standard input.

Exit codes:
  0  The whole game holds
  1  It does not; the first bad turn is named
  2  Nothing was checked: the file cannot be read, or the command is mistyped
  3  It holds so far, but has no end or no seed`,
  )
    .option(
      '--receipt <N:HASH>',
      "A turn's number and the hash that you were handed for it; 0 is the setup",
      repeatable,
    )
    .action(async (file: string, { receipt = [] }: { receipt?: string[] }) => {
      process.exitCode = await (await import('./verify.js')).verify(file, receipt);
    });

  add(
    'dump [FILE]',
    'Write the whole database as SQL for PostgreSQL 15 or later',
    `With no FILE it goes to standard output. It holds secrets: addresses, and the seeds of games in play.
It reads DATABASE_URL, or else the embedded database in DATA_DIR, whose server must be stopped first.`,
  ).action(async (file?: string) => (await import('./dump.js')).dump(file));

  add(
    'restore <FILE>',
    'Load a dump into an empty database, whole or not at all',
    `FILE is what ladderpost dump or BACKUP_DIR wrote, in this or any earlier release, or - for standard input.
It fills DATABASE_URL, or else the embedded database in DATA_DIR. No server may have been started on either.
Games that were in play take no more client seeds, since their own may have been shown after the dump.`,
  )
    .option('--moved', 'The server was stopped before the dump and has not run since, so change nothing')
    .action(async (file: string, { moved = false }: { moved?: boolean }) =>
      (await import('./restore.js')).restore(file, moved),
    );

  add(
    'erase <ADDRESS|PLAYER_ID>',
    'Erase an e-mail address or a player, for good',
    `An address: its seats resign and lose their names, and any player who has it loses it.
A player: as DELETE /players/me does. Either way their games still pass audit.
${CHANGES_DATABASE}`,
  ).action(async (who: string) => (await import('./erase.js')).erase(who));

  add(
    'remove <game|race|board> <ID>',
    'Remove a game, a race or a board, for good',
    `A game goes with its seats, turns and messages, even if it is in play, and a race with its games. A board in use is not removed.
${CHANGES_DATABASE}`,
  ).action(async (kind: string, id: string) => (await import('./moderate.js')).remove(kind, id));

  add(
    'ban <PLAYER_ID>',
    "End a player's tokens, sign-in, seat links, webhooks and invitations",
    `They leave the games that they are playing. Their name and past games stay. A game's hostId is its host's id.
${CHANGES_DATABASE}`,
  ).action(async (id: string) => (await import('./moderate.js')).ban(id));
}

function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
