import {
  applyTurn,
  decideTurn,
  initialState,
  type Dice,
  type Draw,
  type GameState,
  type Turn,
} from '../engine/index.js';
import { CLIENT_SEED, commitmentOf, fairDraws, nextMix } from './fair-draws.js';
import type { RecordSetup, RecordTurn } from './format.js';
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
export interface Finding {
  readonly turn: number;
  readonly code: (typeof FINDING_CODES)[number];
  readonly detail: string;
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
      this.note(0, 'bad-seed', 'The server seed is not the one that the commitment promised.');
    }
  }

  /** Gives the turn as it should have gone, or null when the game cannot be followed any further. */
  check(given: RecordTurn): Turn | null {
    const turn = this.playAgain(given);
    if (!turn) return null;

    this.compareMoves(given, turn);
    if (turnHash(this.lastHash, given) !== given.hash) {
      const before = given.number === 1 ? 'the setup' : 'the hash of the turn before';
      const hint = HASHED_TIME.test(given.playedAt)
        ? ''
        : ' Its playedAt has been rewritten, perhaps by a JSON tool: check the file as the server gave it.';
      this.note(given.number, 'wrong-hash', `The hash does not follow from this turn and ${before}.${hint}`);
    }
    this.lastHash = given.hash;
    this.state = applyTurn(this.setup.rules, this.state, turn);
    return turn;
  }

  note(turn: number, code: Finding['code'], detail: string): null {
    this.findings.push({ turn, code, detail });
    return null;
  }

  private playAgain(given: RecordTurn): Turn | null {
    const { setup, serverSeed } = this;
    const number = this.state.nextTurn;
    if (given.number !== number)
      return this.note(number, 'missing-turn', `Turn ${given.number} stands where turn ${number} should.`);

    const isRoll = given.kind === 'roll';
    if (
      given.clientSeed !== null &&
      !(isRoll && given.playedBy === 'player' && CLIENT_SEED.test(given.clientSeed))
    ) {
      this.note(number, 'illegal-turn', 'The turn has a client seed that no player could have sent.');
    }
    if (isRoll) this.mix = nextMix(this.mix, given.clientSeed);

    const turn = decideTurn(setup, this.state, given, {
      draw: serverSeed === null ? drawsShownBy(given, setup.dice) : fairDraws(serverSeed, this.mix),
      reported: isRoll && setup.dice.source === 'manual' ? given.moves.map(({ dice }) => dice) : undefined,
    });
    return 'refused' in turn ? this.note(number, 'illegal-turn', turn.detail) : turn;
  }

  private compareMoves(given: RecordTurn, { number, moves }: Turn): void {
    for (const [index, move] of moves.slice(0, given.moves.length).entries()) {
      for (const field of ['dice', 'roll', 'card', 'fromCell', 'toCell'] as const) {
        const [found, expected] = [String(given.moves[index][field]), String(move[field])];
        if (found === expected) continue;
        const code = field === 'fromCell' || field === 'toCell' ? 'wrong-move' : 'wrong-dice';
        this.note(
          number,
          code,
          `Throw ${index + 1} has ${field} ${found.slice(0, 40)}, but playing it again gives ${expected}.`,
        );
      }
    }
    if (given.moves.length !== moves.length) {
      this.note(
        number,
        'wrong-move',
        `The turn has ${given.moves.length} throws, but playing it again gives ${moves.length}.`,
      );
    }
  }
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
