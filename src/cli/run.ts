import { parseArgs } from 'node:util';
import { OperatorError } from '../platform/operator-error.js';
import { packageVersion } from '../platform/package-files.js';
import { COMMANDS, type Command } from './commands.js';
import { complain, say, UsageError } from './terminal.js';

const FAILED = 1;
/** Never 1, which from `verify` means that a record is false. */
const MISUSED = 2;

/** Runs a command line, and gives its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    return (await dispatch(args)) ?? 0;
  } catch (error) {
    if (error instanceof UsageError) complain(`${error.message} See: ladderpost --help`);
    else if (error instanceof OperatorError) complain(error.message);
    else throw error;
    return error instanceof UsageError ? MISUSED : FAILED;
  }
}

async function dispatch([name = 'serve', ...args]: readonly string[]): Promise<number | void> {
  if (['--version', '-v', '-V'].includes(name)) return say(packageVersion());
  if (['--help', '-h', 'help'].includes(name)) return console.log(args[0] ? helpOn(args[0]) : overview());

  const command = commandNamed(name);
  const { positionals, values } = parse(command, args);
  if (values.help) return console.log(helpOn(name));
  if (positionals.length < command.operands.min || positionals.length > command.operands.max)
    throw new UsageError(`The form is "${usage(name)}".`);
  return command.run(positionals, values);
}

function commandNamed(name: string): Command {
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name];
  throw new UsageError(`There is no ${name.startsWith('-') ? 'option' : 'command'} "${name}".`);
}

function parse({ options }: Command, args: string[]): ReturnType<typeof parseArgs> {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { ...options, help: { type: 'boolean', short: 'h' } },
    });
  } catch (error) {
    // What follows the first sentence is advice on `--`, which is seldom the trouble.
    throw new UsageError(`${(error as TypeError).message.split(/\.\s/)[0]}.`);
  }
}

function usage(name: string): string {
  return `ladderpost ${name} ${commandNamed(name).synopsis}`.trim();
}

function helpOn(name: string): string {
  const { summary, details } = commandNamed(name);
  return `Usage: ${usage(name)}\n\n${summary}.\n\n${details}`;
}

function overview(): string {
  const lines = Object.entries(COMMANDS).map(([name, { summary }]) => `  ${name.padEnd(15)}${summary}`);
  return `Usage: ladderpost [COMMAND]

Snakes and Ladders as a REST service, for games played over days.

Commands:
${lines.join('\n')}

Options:
  -h, --help     Show this, or after a command, how to use it
  -v, --version  Show the version`;
}
