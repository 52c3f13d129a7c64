// The runner has no time limits of its own, so a test that hangs would hold up the run for ever.
const USUAL_MS = 120_000;
const limitsByFile = new Map();
jest.setTimeout = (limitMs) => limitsByFile.set(expect.getState().testPath, limitMs);

function limited(body, limitMs = limitsByFile.get(expect.getState().testPath) ?? USUAL_MS) {
  return (...args) => {
    const late = new Error(`Not done after ${limitMs / 1000} s`);
    let timer;
    const limit = new Promise((_resolve, reject) => (timer = setTimeout(reject, limitMs, late)));
    return Promise.race([(async () => body(...args))(), limit]).finally(() => clearTimeout(timer));
  };
}

const withLimit = (define) => (name, body, limitMs) => define(name, limited(body, limitMs));

const { test } = globalThis;
globalThis.test = globalThis.it = Object.assign(withLimit(test), test, {
  each: (...table) => withLimit(test.each(...table)),
});

for (const name of ['beforeAll', 'beforeEach', 'afterEach', 'afterAll']) {
  const define = globalThis[name];
  globalThis[name] = (body, limitMs) => define(limited(body, limitMs));
}
