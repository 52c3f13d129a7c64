import { Logger } from '@nestjs/common';
import { useService } from '../support/service.js';

const service = useService();

test("Nest's own errors reach the log, with no address in them, and its chatter does not", () => {
  expect(service.logLines.join()).not.toMatch(/Mapped|dependencies initialized/);
  new Logger('ExceptionsHandler').error(new Error('No provider for ada@example.org'));
  expect(JSON.parse(service.logLines.at(-1))).toMatchObject({
    level: 'error',
    error: 'No provider for [address]',
    stack: expect.stringContaining('log.test.ts'),
  });
});
