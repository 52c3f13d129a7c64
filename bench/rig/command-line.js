import { parseArgs } from 'node:util';

/** Reads `[--flag] [part…]`, with at most one of `flags`, or says how to and exits. */
export function readCommandLine(command, flags, parts) {
  const { values, positionals: names } = parseArgs({ strict: false });
  const [flag, ...more] = Object.keys(values);
  const knownFlag = more.length === 0 && (flag === undefined || flags.includes(flag));
  if (knownFlag && names.every((name) => Object.hasOwn(parts, name))) return { names, flag };
  console.error(
    `Usage: npm run ${command} -- [--${flags.join(' | --')}] [${Object.keys(parts).join('] [')}]`,
  );
  process.exit(2);
}
