import { Command, CommanderError } from 'commander';
import { OperatorError } from '../platform/operator-error.js';
import { packageVersion } from '../platform/package-files.js';
import { addCommands } from './commands.js';
import { complain, UsageError } from './terminal.js';

const FAILED = 1;
/** Never 1, which from `verify` means that a record is false. */
const MISUSED = 2;
/** For the first word, so that `--help verify` explains `verify`. */
const SYNONYMS = new Map([
  ['-V', '-v'],
  ['-h', 'help'],
  ['--help', 'help'],
]);

/** Runs a command line, and sets the exit code. */
export async function run([first = 'serve', ...rest]: readonly string[]): Promise<void> {
  try {
    await program().parseAsync([SYNONYMS.get(first) ?? first, ...rest], { from: 'user' });
  } catch (error) {
    if (error instanceof UsageError) complainOfUsage(error.message);
    else if (error instanceof OperatorError) complain(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return;
    process.exitCode = error instanceof OperatorError ? FAILED : MISUSED;
  }
}

function program(): Command {
  const ladderpost = new Command('ladderpost')
    .description('Snakes and Ladders as a REST service, for games played over days.')
    .version(packageVersion(), '-v, --version', 'Show the version')
    .helpOption('-h, --help', 'Show this help')
    .helpCommand('help [COMMAND]', 'Show how to use a command')
    .enablePositionalOptions()
    .configureOutput({
      // Unlike a plain write, the console does not throw when its reader has gone, as `head` does.
      writeOut: (text) => console.log(text.trimEnd()),
      outputError: (text) => complainOfUsage(text.replace(/^error: /, '')),
    })
    .exitOverride();
  addCommands(ladderpost);
  return ladderpost;
}

function complainOfUsage(mistake: string): void {
  complain(`${mistake.trim().replaceAll('\n', ' ')} (see: ladderpost --help)`);
}
