import { Clock, HOUR } from '../../src/platform/clock.js';

let steady;
beforeEach(() => {
  steady = 1000;
  jest.spyOn(performance, 'now').mockImplementation(() => steady);
  jest.spyOn(Date, 'now').mockReturnValue(50 * HOUR);
});
afterEach(() => jest.restoreAllMocks());

const answering = (time, takes) => async () => ((steady += takes), time);

test("a clock that was set runs on by itself, whatever becomes of the machine's time", async () => {
  const clock = new Clock();
  expect(await clock.setBy(answering(48 * HOUR, 0))).toBe(-2 * HOUR);
  Date.now.mockReturnValue(99 * HOUR);
  steady += 500;
  expect(clock.now().getTime()).toBe(48 * HOUR + 500);
});

test('a slow answer does not move a clock that is right', async () => {
  const clock = new Clock();
  await clock.setBy(answering(48 * HOUR, 0));
  expect(await clock.setBy(answering(48 * HOUR + 2900, 3000))).toBe(0);
  expect(clock.now().getTime()).toBe(48 * HOUR + 3000);
});
