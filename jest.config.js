import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  // Jest's own runner loads Nest, Prisma and the service anew for each file, which takes longer than most files' tests.
  runner: 'jest-light-runner/child-process',
  // Tests often wait, so one more worker than cores pays, unless other checks run beside them.
  maxWorkers: Math.min(availableParallelism() + (process.env.CI ? 0 : 1), 5),
  globalSetup: '<rootDir>/test/support/global-setup.js',
  globalTeardown: '<rootDir>/test/support/global-teardown.js',
  setupFilesAfterEnv: ['<rootDir>/test/support/worker-setup.js', '<rootDir>/test/support/time-limits.js'],
  transform: {},
};
