// The games of a release's fixtures. Between them they use every rule, effect, seat kind and way of ending
// but the turn limit. Rare effects come from scripted dice, so that no run can miss one.
import { setTimeout } from 'node:timers/promises';

const scripted = (...script) => ({ source: 'scripted', script });
const guests = (...names) => names.map((name) => ({ name }));

const PLAIN = {
  size: 20,
  edges: 'strict',
  jumps: [
    { from: 4, to: 9 },
    { from: 17, to: 11 },
  ],
};
const CHAINED = {
  size: 20,
  edges: 'open',
  jumps: [
    { from: 1, to: 5 },
    { from: 5, to: 10 },
  ],
};
const SPECIAL = {
  size: 20,
  jumps: [
    { from: 3, to: 12 },
    { from: 14, to: 8, skipTurns: 1 },
  ],
  specials: [
    { cell: 6, move: -2 },
    { cell: 10, skipTurns: 2 },
  ],
};
const CARDS = {
  size: 20,
  labels: [{ cell: 2, text: '7 × 8' }],
  specials: [1, 2, 3, 4, 5, 6].map((cell) => ({ cell, card: true })),
  deck: [{ text: 'A fair wind', move: 3 }, { text: 'Tea time', skipTurns: 1 }, { text: 'Nothing happens' }],
};

/** Each is played twice: to its end, and for two turns. */
const VARIANTS = {
  plain: {
    board: PLAIN,
    rules: { overshoot: 'win' },
    visibility: 'public',
    name: 'Zoë’s game',
    metadata: { room: '7' },
  },
  specials: { board: SPECIAL, dice: scripted(3, 6, 2, 6, 6, 6, 6, 1, 2, 5, 4) },
  cards: {
    board: CARDS,
    rules: { winningCell: 15, overshoot: 'win' },
    dice: { weights: [1, 1, 1, 2, 2, 3] },
  },
  capture: {
    board: { ...CHAINED, chains: 'follow' },
    rules: { entryRolls: [6], capture: true, overshoot: 'bounce' },
    dice: scripted(2, 6, 6, 1, 6, 1, 6, 1, 4, 1, 2),
  },
  sixes: {
    board: { ...CHAINED, chains: 'once' },
    rules: { bonusRolls: [6], onBonusLimit: 'forfeit-turn', overshoot: 'win' },
    dice: scripted(6, 6, 6, 1, 6, 3, 4),
  },
  doubles: {
    board: PLAIN,
    rules: { startCell: 1, bonusOnDoubles: true, bonusLimit: 2, onBonusLimit: 'restart', overshoot: 'win' },
    dice: { count: 2, faces: 4, combine: 'max' },
  },
  places: {
    board: PLAIN,
    seats: guests('Ann', 'Ben', 'Cy'),
    rules: { playUntil: 'all', overshoot: 'win' },
    dice: { count: 2, faces: 12, combine: 'min' },
  },
  manual: { board: PLAIN, rules: { overshoot: 'win' }, dice: { source: 'manual' } },
  rounds: { board: PLAIN, seats: guests('Ann', 'Ben', 'Cy'), rules: { turnsPerRound: 2, overshoot: 'win' } },
  'rounds-for-places': {
    board: SPECIAL,
    seats: [...guests('Ann', 'Ben', 'Cy'), { name: 'Robot', bot: true }],
    rules: { turnsPerRound: 1, playUntil: 'all', overshoot: 'win' },
  },
};

/** Gives the players, and each game's id with the token that plays each of its seats. */
export async function playGames({ call, tokenOf, wait }) {
  const ada = await call('POST', '/players', null, { name: 'Ada' });
  const bea = await call('POST', '/players', null, { name: 'Bea', email: 'bea@example.org' });
  const games = {};

  async function create(title, { board = PLAIN, ...settings }) {
    const boardId = typeof board === 'string' ? board : (await call('POST', '/boards', ada.token, board)).id;
    const { id, seats } = await call('POST', '/games', ada.token, {
      boardId,
      seats: guests('Ann', 'Ben'),
      ...settings,
    });
    const tokens = [];
    for (const { seat, kind, playerId } of seats) {
      if (kind === 'guest' || kind === 'email') tokens.push(await tokenOf(id, seat));
      else tokens.push(kind === 'bot' ? null : (playerId === ada.id ? ada : bea).token);
    }
    games[title] = { id, tokens };
    const read = () => call('GET', `/games/${id}`);
    const act = (seat, action, body, method = 'POST') =>
      call(method, `/games/${id}/${action}`, seat === 'host' ? ada.token : tokens[seat], body);

    async function play(turns = Infinity) {
      for (let game = await read(); game.status === 'active' && turns-- > 0; game = await read()) {
        const throws = game.dice.source === 'manual' ? [[5]] : undefined;
        await act(game.currentSeat, 'turns', { throws, clientSeed: game.nextTurn % 2 ? 'odd' : undefined });
      }
    }
    return { read, act, play };
  }

  for (const [title, settings] of Object.entries(VARIANTS)) {
    await (await create(`${title}-finished`, settings)).play();
    await (await create(`${title}-in-play`, settings)).play(2);
  }

  const seats = [
    { playerId: ada.id },
    { name: 'Gran', email: 'gran@example.org' },
    { open: true },
    { name: 'Robot', bot: true },
    { name: 'Kit' },
  ];
  const everySeat = { seats, rules: { overshoot: 'win' } };
  await create('table-waiting', everySeat);
  for (const [title, turns] of Object.entries({ 'table-in-play': 4, 'table-finished': Infinity })) {
    const table = await create(title, everySeat);
    await table.act(1, 'accept');
    await table.act(2, 'join');
    await table.act(4, 'seats/4', { autopilot: true }, 'PATCH');
    await table.play(turns);
  }

  await (await create('started-early-in-play', everySeat)).act('host', 'start');
  await (await create('aborted', { board: 'standard' })).act('host', 'abort');
  await (await create('abandoned', { board: 'milton-bradley', seats: guests('Ann') })).act(0, 'resign');
  await (await create('erased', {})).act(1, 'seats/1', undefined, 'DELETE');

  // Ben is at the goal with no place yet, since Ann can get there in as few turns.
  const race = await create('arrival-in-play', {
    rules: { turnsPerRound: 3, winningCell: 5 },
    dice: { source: 'manual' },
  });
  await race.act(1, 'turns', { throws: [[5]] });

  async function miss(title, onMiss, rules) {
    const late = await create(title, { rules, deadline: { seconds: 3600, onMiss } });
    // A round that everyone misses puts nobody out.
    if (rules && onMiss === 'forfeit') await late.play(1);
    const { nextTurn } = await late.read();
    wait(3601);
    while ((await late.read()).nextTurn === nextTurn) await setTimeout(50);
    // With the deadline lifted, the game stays as it is for whenever it is next opened.
    if (onMiss !== 'forfeit') await late.act('host', '', { deadline: null }, 'PATCH');
  }
  for (const onMiss of ['roll', 'skip', 'forfeit']) {
    await miss(`missed-${onMiss}`, onMiss);
    await miss(`missed-round-${onMiss}`, onMiss, { turnsPerRound: 2 });
  }
  await create('deadline-in-play', { board: 'standard', deadline: { seconds: 86_400 } });

  return { players: [ada, bea], games };
}
