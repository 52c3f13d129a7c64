import {
  applyTurn,
  decideTurn,
  initialState,
  type Dice,
  type Draw,
  type GameState,
  type Refusal,
  type Setup,
  type Turn,
} from '../engine/index.js';
import { explained, type Explained } from '../words/index.js';
import { CLIENT_SEED, commitmentOf, fairDraws, nextMix } from './fair-draws.js';
import type { RecordSetup, RecordTurn } from './format.js';
import { isOwnRoll } from './free-turns.js';
import { setupHash, turnHash } from './hash-chain.js';

export const FINDING_CODES = [
  'bad-setup',
  'bad-seed',
  'missing-turn',
  'illegal-turn',
  'wrong-dice',
  'wrong-move',
  'wrong-hash',
  'wrong-state',
  'wrong-receipt',
] as const;

const HASHED_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/** Something in a game's history that does not hold. Turn 0 is the setup. */
export interface Finding extends Explained {
  readonly turn: number;
  readonly code: (typeof FINDING_CODES)[number];
}

export function findingOf(
  turn: number,
  code: Finding['code'],
  { detail, reason, params }: Explained,
): Finding {
  return { turn, code, detail, reason, params };
}

/**
 * Plays a game again, a turn at a time, and notes where the given history differs.
 * It goes on from its own result, so one edited value makes findings for one turn only.
 */
export class Referee {
  readonly findings: Finding[] = [];
  state: GameState;
  mix: string;
  lastHash: string;

  /** With no seed, fair dice and cards are taken on trust and all else is checked. */
  constructor(
    private readonly setup: RecordSetup,
    private readonly serverSeed: string | null,
  ) {
    this.state = initialState(setup.rules, setup.seatCount);
    this.mix = setup.commitment;
    this.lastHash = setupHash(setup);
    if (serverSeed !== null && commitmentOf(serverSeed) !== setup.commitment) {
      this.note(0, 'bad-seed', explained('seed-not-committed'));
    }
  }

  /** Gives the turn as it should have gone, or null when the game cannot be followed any further. */
  check(given: RecordTurn): Turn | null {
    const turn = this.playAgain(given);
    if (!turn) return null;

    this.compareMoves(given, turn);
    if (turnHash(this.lastHash, given) !== given.hash) {
      const reason = HASHED_TIME.test(given.playedAt) ? 'hash-differs' : 'hash-differs-by-time';
      this.note(given.number, 'wrong-hash', explained(reason, { first: given.number === 1 }));
    }
    this.lastHash = given.hash;
    this.state = applyTurn(this.setup.rules, this.state, turn);
    return turn;
  }

  note(turn: number, code: Finding['code'], cause: Explained): null {
    this.findings.push(findingOf(turn, code, cause));
    return null;
  }

  private playAgain(given: RecordTurn): Turn | null {
    const { setup, serverSeed } = this;
    const number = this.state.nextTurn;
    if (given.number !== number)
      return this.note(
        number,
        'missing-turn',
        explained('turn-out-of-place', { found: given.number, wanted: number }),
      );

    if (given.clientSeed !== null && !(isOwnRoll(given) && CLIENT_SEED.test(given.clientSeed)))
      this.note(number, 'illegal-turn', explained('impossible-client-seed'));
    if (given.kind === 'roll') this.mix = nextMix(this.mix, given.clientSeed);

    const draw = serverSeed === null ? undefined : fairDraws(serverSeed, this.mix);
    const turn = decideAgain(setup, this.state, given, draw);
    return 'refused' in turn ? this.note(number, 'illegal-turn', turn) : turn;
  }

  private compareMoves(given: RecordTurn, { number, moves }: Turn): void {
    for (const [index, move] of moves.slice(0, given.moves.length).entries()) {
      for (const field of ['dice', 'roll', 'card', 'fromCell', 'toCell'] as const) {
        const [found, wanted] = [String(given.moves[index][field]), String(move[field])];
        if (found === wanted) continue;
        const code = field === 'fromCell' || field === 'toCell' ? 'wrong-move' : 'wrong-dice';
        this.note(
          number,
          code,
          explained('throw-differs', { number: index + 1, field, found: found.slice(0, 40), wanted }),
        );
      }
    }
    if (given.moves.length !== moves.length) {
      this.note(
        number,
        'wrong-move',
        explained('throw-count-differs', { found: given.moves.length, wanted: moves.length }),
      );
    }
  }
}

/** What the rules make of a turn that may have been edited. With no `draw`, its dice and cards are taken on trust. */
export function decideAgain(
  setup: Setup,
  state: GameState,
  given: RecordTurn,
  draw = drawsShownBy(given, setup.dice),
): Turn | Refusal {
  const isReported = given.kind === 'roll' && setup.dice.source === 'manual';
  return decideTurn(setup, state, given, {
    draw,
    reported: isReported ? given.moves.map(({ dice }) => dice) : undefined,
  });
}

/** The draws that would give a turn's dice and cards. An impossible face comes out as another, and so is found wrong. */
function drawsShownBy(turn: RecordTurn, { source, weights }: Dice): Draw {
  const drawFor = (face: number): number =>
    weights?.slice(0, face - 1).reduce((sum, weight) => sum + weight, 0) ?? face - 1;
  const draws = turn.moves.flatMap(({ dice, card }) => [
    ...(source === 'fair' ? dice.map(drawFor) : []),
    ...(card === null ? [] : [card]),
  ]);
  let drawn = 0;
  return (total) => Math.min(Math.max(Math.trunc(draws[drawn++] ?? 0), 0), total - 1);
}
