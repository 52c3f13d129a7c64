import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { applyTurn, canShow, decideTurn, initialState, PLAYED_BYS } from '../../dist/engine/index.js';
import { defaultSetup, engineVersionFor, seatsToPlay, TURN_KINDS } from '../../dist/engine/index.js';
import * as records from '../../dist/record/index.js';
import { randomBoard, randomJumps } from './boards.js';

const VALUES = [null, true, false, 0, 1, -1, 0.5, 7, 1025, 1e21, 1e308, '', '1', '\ud800', '\0', [], [1], {}];
const KEYS = ['extra', '__proto__', 'constructor', 'toString', 'toJSON', 'length'];
const SCRAPS = [...'{}[],:"\\0169-.e', 'null', '1e999', '-0', '\\ud800', '\\u0000', '['.repeat(50_000)];

/** Plays a game, checks that its record verifies, and that no changed copy of it does. */
export function runCase(random, timed) {
  const { record, ended } = playGame(random);
  const outcomeOf = (text, receipts) => timed(() => verify(text, receipts));
  const text = JSON.stringify(record);
  assert.equal(outcomeOf(text), ended && record.serverSeed ? 'valid' : 'incomplete', 'A true record failed');

  if (random.oneIn(500)) return `widest setup: ${outcomeOf(withWidestSetup(random, record))}`;

  const way = random.pick(['edited', 'forged', 'forged', 'damaged']);
  const copy = way === 'damaged' ? random.damaged(text, SCRAPS) : edited(random, text, way === 'forged');
  const outcome = outcomeOf(copy);
  if (outcome === 'valid' || outcome === 'incomplete') {
    const { setup, turns, serverSeed } = JSON.parse(copy, (_, value) => (value === 0 ? 0 : value));
    const sameSetup = isDeepStrictEqual(setup, record.setup);
    const sameTurns = isDeepStrictEqual(turns, record.turns.slice(0, turns.length));
    const cutShort = turns.length < record.turns.length;
    assert.ok([null, record.serverSeed].includes(serverSeed), 'Another seed verified');
    if (way !== 'forged' && turns.length > 0) assert.ok(sameSetup && sameTurns, 'A changed record verified');
    if (way !== 'forged' && cutShort) assert.equal(outcome, 'incomplete', 'A part verified as the whole');
    // A forger can hash another legal game, but not one that matches a player's receipt.
    if ((!sameSetup || !sameTurns || cutShort) && turns.length <= record.turns.length) {
      const receipt = { turn: record.turns.length, hash: record.turns.at(-1).hash };
      assert.equal(outcomeOf(copy, [receipt]), 'invalid', 'A changed record matched the receipt');
    }
    if (way === 'forged' && sameSetup && serverSeed && setup.dice.source !== 'manual') {
      const first = turns.findIndex((turn, n) => turn.hash !== record.turns[n]?.hash);
      const [given, played] = [turns[first], record.turns[first]];
      if (played && given.kind === played.kind && given.clientSeed === played.clientSeed)
        assert.deepEqual(given.moves, played.moves, 'Forged throws verified');
    }
  }
  return `${way}: ${outcome}`;
}

function verify(text, receipts) {
  try {
    return records.verifyRecord(records.readRecord(text), receipts).outcome;
  } catch (error) {
    if (error instanceof records.UnreadableRecord) return 'unreadable';
    throw error;
  }
}

function playGame(random) {
  const serverSeed = random.list(64, 64, () => random.int(0, 15).toString(16)).join('');
  const board = randomBoard(random);
  const setup = records.toRecordSetup({
    ...defaultSetup(board),
    gameId: `game-${random.seed}`,
    engine: engineVersionFor(board.rules),
    seatCount: random.int(1, 4),
    commitment: records.commitmentOf(serverSeed),
  });
  const { dice, rules, seatCount } = setup;
  const faces = Array.from({ length: dice.faces }, (_, n) => n + 1).filter((face) => canShow(dice, face));
  const cast = () => random.list(dice.count, dice.count, () => random.pick(faces));

  const turns = [];
  let [state, mix] = [initialState(rules, seatCount), setup.commitment];
  for (const most = random.int(1, 80); !state.endReason && turns.length < most;) {
    let action = { kind: 'roll', seat: random.pick(seatsToPlay(rules, state)), playedBy: 'player' };
    if (state.pieces[action.seat].skipTurns > 0) action = { ...action, kind: 'skip', playedBy: 'server' };
    if (random.oneIn(3)) {
      const seat = random.pick([null, action.seat, random.int(0, seatCount - 1)]);
      action = { kind: random.pick(TURN_KINDS), seat, playedBy: random.pick(PLAYED_BYS) };
    }
    const isRoll = action.kind === 'roll';
    const clientSeed = isRoll && action.playedBy === 'player' && random.oneIn(3) ? 'lucky' : null;
    const turnMix = isRoll ? records.nextMix(mix, clientSeed) : mix;
    const reported = isRoll && dice.source === 'manual' ? random.list(1, 3, cast) : undefined;
    const turn = decideTurn(setup, state, action, { draw: records.fairDraws(serverSeed, turnMix), reported });
    if ('refused' in turn) continue;

    const playedAt = new Date(turns.length * 60_000).toISOString();
    turns.push(records.toRecordTurn({ ...turn, clientSeed, playedAt }));
    [state, mix] = [applyTurn(rules, state, turn), turnMix];
  }

  const ended = state.endReason !== null;
  const shown = ended && !random.oneIn(5) ? serverSeed : null;
  const names = state.pieces.map((_, seat) => `Seat ${seat}`);
  const record = { format: records.RECORD_FORMAT, names, serverSeed: shown, setup, turns };
  return { record: hashed(record), ended };
}

function hashed(record) {
  let hash = records.setupHash(record.setup);
  for (const turn of record.turns) turn.hash = hash = records.turnHash(hash, turn);
  return record;
}

/** The largest board and dice with the longest bonus runs, which cost the most to check. */
function withWidestSetup(random, record) {
  const { board, rules, dice } = record.setup;
  const jumps = randomJumps(random, 1024, 500).map((jump) => ({ ...jump, skipTurns: null }));
  const bonusRolls = random.list(0, 600, () => random.int(1, 600));
  const setup = {
    ...record.setup,
    board: { ...board, size: 1024, jumps, specials: [] },
    rules: { ...rules, winningCell: 1024, bonusRolls, bonusLimit: 100 },
    dice: { ...dice, count: 6, faces: 100, weights: random.list(100, 100, () => random.int(0, 2)) },
  };
  return JSON.stringify(hashed({ ...record, setup }));
}

/** Changes, adds or removes one value. A forger then makes the hashes fit again. */
function edited(random, text, forged) {
  const record = JSON.parse(text);
  let [holder, key] = [record, random.pick(['setup', 'setup', 'turns', 'turns', 'turns', 'serverSeed'])];
  while (holder[key] instanceof Object && Object.keys(holder[key]).length > 0 && !random.oneIn(20)) {
    holder = holder[key];
    key = random.pick(Object.keys(holder));
  }

  const old = holder[key];
  const way = random.int(1, 12);
  if (way === 1 && Array.isArray(holder)) holder.splice(key, 1);
  else if (way === 1) delete holder[key];
  else if (way === 2 && Array.isArray(holder)) holder.splice(key, 0, structuredClone(random.pick(holder)));
  else if (way === 2) Object.defineProperty(holder, random.pick(KEYS), { value: old, enumerable: true });
  else if (way <= 9 && typeof old === 'number') holder[key] = old + random.pick([-2, -1, 1, 2]);
  else if (way <= 9 && typeof old === 'string')
    holder[key] = random.pick([random.damaged(old, [...'0af']), ...TURN_KINDS, ...PLAYED_BYS]);
  else holder[key] = structuredClone(random.pick(VALUES));

  try {
    return JSON.stringify(forged ? hashed(record) : record);
  } catch {
    // What has lost its shape cannot be hashed, and is tried as it stands.
    return JSON.stringify(record);
  }
}
