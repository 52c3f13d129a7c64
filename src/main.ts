import { serve } from './cli/serve.js';
import { OperatorError } from './platform/operator-error.js';

try {
  await serve();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`ladderpost: ${error.message}`);
  process.exitCode = 1;
}
