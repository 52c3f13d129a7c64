// Each limit of a request at its edge and just past it. The tests check the answers, and `npm run bench -- limits` their speed.

const times = (count, make) =>
  Array.from({ length: count }, (_, index) => (typeof make === 'function' ? make(index) : make));
const text = (length) => '🐍'.repeat(length);
const ann = { name: 'Ann' };

const board = (body) => ({ path: '/boards/validate', body });
const game = (body) => ({ path: '/games', body: { seats: [ann], ...body } });
const turn = (body, headers) => ({ path: '/games/:solo/turns', body, headers });
const file = (body) => ({ path: '/boards/import?dryRun=true&size=1024&chains=once', body });
const wins = { overshoot: 'win' };

/** The limit's name, the value at its edge, the step that passes it, the request for a value, and the refusal. */
// prettier-ignore
export const EDGES = [
  ['bytes in a body', 2 ** 20, 1, (n) => board('{}'.padEnd(n)), 'too-large'],
  ['depth of a body', 16, 1, (n) => board(`{"id": ${'['.repeat(n - 1)}${']'.repeat(n - 1)}}`), 'invalid-board'],
  ['values in a body', 30_000, 1, (n) => board({ id: times(n - 2, {}) }), 'invalid-board'],
  ['keys in an object', 100, 1, (n) => board({ id: Object.fromEntries(times(n, (key) => [key, 0])) }), 'invalid-board'],
  ['items in a page', 1000, 1, (n) => ({ method: 'GET', path: `/games?limit=${n}` }), 'invalid-request'],
  ["a player's name", 40, 1, (n) => ({ path: '/players', body: { name: text(n) } }), 'invalid-request'],

  ['the largest board', 1024, 1, (size) => board({ size }), 'invalid-board'],
  ['the smallest board', 4, -1, (size) => board({ size }), 'invalid-board'],
  ["a board's name", 100, 1, (n) => board({ name: text(n) }), 'invalid-board'],
  ['jumps in a chain', 20, 1, (n) => board({ chains: 'follow', jumps: times(n, (i) => ({ from: 2 + 2 * i, to: 4 + 2 * i })) }), 'invalid-board'],
  ["a special's move", 100, 1, (n) => board({ specials: [{ cell: 50, move: -n }] }), 'invalid-board'],
  ['turns to skip', 10, 1, (skipTurns) => board({ jumps: [{ from: 9, to: 2, skipTurns }] }), 'invalid-board'],
  ['cards in a deck', 100, 1, (n) => board({ deck: times(n, { text: 'Card' }) }), 'invalid-board'],
  ["a card's text", 200, 1, (n) => board({ deck: [{ text: text(n) }] }), 'invalid-board'],
  ["a label's text", 300, 1, (n) => board({ labels: [{ cell: 5, text: text(n) }] }), 'invalid-board'],
  ['dice', 6, 1, (count) => board({ dice: { count }, rules: wins }), 'invalid-board'],
  ['faces', 100, 1, (faces) => board({ dice: { faces } }), 'invalid-board'],
  ["a face's weight", 1e6, 1, (n) => board({ dice: { faces: 2, weights: [1, n] } }), 'invalid-board'],
  ['faces in a script', 10_000, 1, (n) => board({ dice: { source: 'scripted', script: times(n, 1) } }), 'invalid-board'],
  ['throws in a turn', 100, 1, (bonusLimit) => board({ rules: { bonusRolls: [6], bonusLimit } }), 'invalid-board'],

  ['seats', 16, 1, (n) => game({ seats: times(n, { name: 'Robo', bot: true }) }), 'invalid-request'],
  ["a game's name", 100, 1, (n) => game({ name: text(n) }), 'invalid-request'],
  ['entries of metadata', 20, 1, (n) => game({ metadata: Object.fromEntries(times(n, (key) => [key, ''])) }), 'invalid-request'],
  ['a key of metadata', 40, 1, (n) => game({ metadata: { [text(n)]: '' } }), 'invalid-request'],
  ['a value of metadata', 500, 1, (n) => game({ metadata: { key: text(n) } }), 'invalid-request'],
  ['the longest deadline', 2_592_000, 1, (seconds) => game({ deadline: { seconds } }), 'invalid-request'],
  ['the shortest deadline', 1, -1, (seconds) => game({ deadline: { seconds, onMiss: 'forfeit' } }), 'invalid-request'],
  ['a client seed', 64, 1, (n) => turn({ clientSeed: 'a'.repeat(n) }), 'invalid-request'],
  ['an idempotency key', 255, 1, (n) => turn({}, { 'idempotency-key': 'k'.repeat(n) }), 'invalid-request'],

  ["a race's name", 100, 1, (n) => ({ path: '/races', body: { name: text(n) } }), 'invalid-request'],
  ['passes', 100, 1, (passes) => ({ path: '/races', body: { name: 'Race', passes } }), 'invalid-request'],

  ['players in an analysis', 16, 1, (players) => ({ path: '/boards/standard/analysis', body: { players } }), 'invalid-request'],
  ["a generator's seed", 100, 1, (n) => ({ path: '/boards/generate?dryRun=true', body: { seed: 'a'.repeat(n) } }), 'invalid-request'],
  ['lines in a file', 10_000, 1, (n) => file(`${'# note\n'.repeat(n - 1)}4 14`), 'unreadable-board'],
  ['characters in a line', 2000, 1, (n) => file(`${'#'.padEnd(n, 'x')}\n4 14`), 'unreadable-board'],
  ['characters of YAML', 250_000, 1, (n) => file('ladders:\n  4: 14\n#'.padEnd(n, 'x')), 'unreadable-board'],
];

const widest = {
  size: 1024,
  dice: { count: 6, faces: 100 },
  rules: { overshoot: 'bounce', bonusRolls: times(595, (i) => i + 6), bonusLimit: 100 },
};
const nearlyUnwinnable = {
  size: 1024,
  jumps: times(1010, (i) => ({ from: i + 7, to: 2 })).filter(({ from }) => from % 6 !== 0),
};
const allCards = {
  size: 1024,
  specials: times(1023, (i) => ({ cell: i + 1, card: true })),
  deck: times(100, (i) => ({ text: text(200), move: i - 49 || 51 })),
  rules: { bonusRolls: [1, 2, 3, 4, 5, 6], bonusLimit: 100, onBonusLimit: 'restart' },
};
const aliases = `a0: &a0 [1, 2]\n${times(30, (i) => `a${i + 1}: &a${i + 1} [${times(9, `*a${i}`)}]`).join('\n')}\nsnakes: *a30`;

/** Requests that cost the most: the name, the request, and its status with its code. */
// prettier-ignore
export const HEAVY = [
  ['a megabyte of empty objects', board(`{"jumps": [${times(340_000, '{}')}]}`), '422 invalid-board'],
  ['a megabyte of brackets', board(`${'['.repeat(2 ** 19)}${']'.repeat(2 ** 19)}`), '422 invalid-board'],
  ['1,024 jumps in one circle', board({ size: 1024, jumps: times(1024, (i) => ({ from: i + 1, to: ((i + 1) % 1024) + 1 })) }), '422 invalid-board'],
  ['checking the widest dice with the longest bonus runs', board(widest), '200'],
  ['checking a board of cards with the longest bonus runs', board(allCards), '200'],
  ['checking a nearly unwinnable board', board(nearlyUnwinnable), '200'],
  ['analysing the widest dice with the longest bonus runs', { path: '/boards/analysis', body: { board: widest, players: 16 } }, '422 too-complex'],
  ['analysing a board of cards with the longest bonus runs', { path: '/boards/analysis', body: { board: allCards } }, '200'],
  ['analysing a nearly unwinnable board', { path: '/boards/analysis', body: { board: nearlyUnwinnable, players: 16 } }, '200'],
  ['16 bots with the widest dice and the longest bonus runs', game({ seats: times(16, { name: 'Robo', bot: true }), dice: widest.dice, rules: widest.rules }), '201'],
  ['YAML aliases that expand without end', file(aliases), '422 unreadable-board'],
];

/** Gives the function that sends one of the requests above as a new player, and answers with its status and code. */
export async function senderFor(url) {
  let authorization;
  const send = async ({ method = 'POST', path, body, headers }) => {
    const response = await fetch(url + path, {
      method,
      headers: { ...(authorization && { authorization }), ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    return { status: response.status, body: await response.json() };
  };
  authorization = `Bearer ${(await send({ path: '/players', body: ann })).body.token}`;
  const solo = (await send(game({}))).body.id;

  return async (request) => {
    const { status, body } = await send({ ...request, path: request.path.replace(':solo', solo) });
    return status < 400 ? `${status}` : `${status} ${body.code}`;
  };
}
