/** How many cases a slow property test tries: all of `long` with LONG_TESTS set, as in CI, and otherwise a fifth. */
export const runs = (long) => (process.env.LONG_TESTS ? long : Math.ceil(long / 5));
