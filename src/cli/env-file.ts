import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { OperatorError } from '../platform/operator-error.js';
import { listed } from '../words/index.js';

/**
 * What to tell an operator whose `.env` has variables that are not set: many programs read it unasked, and Node
 * does not. It is thrown if one of them is `vital`.
 */
export function unreadEnvFile(vital: readonly string[] = []): string | undefined {
  const unset = namesInEnvFile().filter((name) => process.env[name] === undefined);
  if (unset.length === 0) return undefined;
  const warning = `The file .env was not read, so these are not set: ${listed(unset)}. To read it, start with: node --env-file=.env ${process.argv[1]}`;
  if (unset.some((name) => vital.includes(name))) throw new OperatorError(warning);
  return warning;
}

function namesInEnvFile(): string[] {
  try {
    // Only what looks like a name is shown: a stray line may be part of a secret.
    return Object.keys(parseEnv(readFileSync('.env', 'utf8').trim())).filter((name) =>
      /^[A-Z][A-Z_]*$/.test(name),
    );
  } catch {
    // There is none, or it is not this user's to read.
    return [];
  }
}
