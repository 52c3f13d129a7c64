import { availableParallelism } from 'node:os';

const { CI, LONG_TESTS, TEST_DATABASE_URL } = process.env;
const isPartNamed = process.argv.slice(2).some((argument) => !argument.startsWith('-'));

/** These start many programs, so they run only when they are asked for. */
const SLOW = ['\\.slow\\.'];
/** Slow, and the same whatever the database is. */
const NOT_ABOUT_POSTGRES = ['(embedded-disk|generated-client|manual-bots|spec)\\.slow\\.'];

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: isPartNamed ? [] : !LONG_TESTS ? SLOW : TEST_DATABASE_URL ? NOT_ABOUT_POSTGRES : [],
  // Jest's own runner loads Nest, Prisma and the service anew for each file, which takes longer than most files' tests.
  runner: 'jest-light-runner/child-process',
  // Tests often wait, so one more worker than cores pays, unless other checks run beside them.
  maxWorkers: Math.min(availableParallelism() + (CI ? 0 : 1), 5),
  globalSetup: '<rootDir>/test/support/global-setup.js',
  globalTeardown: '<rootDir>/test/support/global-teardown.js',
  setupFilesAfterEnv: ['<rootDir>/test/support/worker-setup.js', '<rootDir>/test/support/time-limits.js'],
  transform: {},
};
