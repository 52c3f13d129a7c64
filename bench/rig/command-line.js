import { parseArgs } from 'node:util';

/** Reads `[--flag] [part…]`, or says how to and exits. */
export function readCommandLine(command, flag, parts) {
  const { values, positionals: names } = parseArgs({ strict: false });
  if (Object.keys(values).every((name) => name === flag) && names.every((name) => Object.hasOwn(parts, name)))
    return { names, flagged: flag in values };
  console.error(`Usage: npm run ${command} -- [--${flag}] [${Object.keys(parts).join('] [')}]`);
  process.exit(2);
}
