/**
 * Has V8 optimise only the very hottest of PostgreSQL's WebAssembly. A test's database lives for seconds, and
 * optimising the rest would take more time than it saves: half of what a `ladderpost dump` takes.
 */
export const SHORT_LIVED = '--wasm-tiering-budget=100000000';
