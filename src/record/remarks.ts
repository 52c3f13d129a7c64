import { winnerOf, type Setup } from '../engine/index.js';
import { phrase, type Phrase } from '../words/index.js';
import type { GameRecord } from './format.js';
import { isOwnRoll } from './free-turns.js';
import type { SoundVerdict } from './verify.js';

/* What the page and the command both say of a record that holds. They accuse nobody, and say only what it proves. */

export interface Remarks {
  readonly heading?: Phrase;
  readonly sentences: readonly Phrase[];
}

/** `finishChance` is the analysis's, which this folder may not import. */
export function remarksOn(
  record: GameRecord,
  verdict: SoundVerdict,
  names: readonly string[],
  finishChance: (setup: Setup, turns: number) => number | null,
): Remarks[] {
  const ofDrawnDice = (): Remarks[] => [
    { heading: phrase('verify-choices'), sentences: [...seedChoices(record, verdict, names)] },
    { heading: phrase('verify-other-choices'), sentences: [...otherChoices(record, names)] },
    { heading: phrase('verify-luck'), sentences: [...winnersLuck(record, verdict, names, finishChance)] },
  ];
  const imposed = verdict.imposed.map(({ seat, kind, playedBy, turns }) =>
    phrase(kind === 'skip' ? 'verify-skipped' : 'verify-put-out', {
      name: names[seat],
      turns,
      count: turns.length,
      byHost: playedBy === 'host',
    }),
  );
  return [
    { sentences: verdict.caveats.map((caveat) => phrase(`verify-caveat-${caveat}`)) },
    ...(record.setup.dice.source === 'fair' && verdict.state.throws > 0 ? ofDrawnDice() : []),
    { heading: phrase('verify-imposed'), sentences: imposed },
  ].filter(({ sentences }) => sentences.length > 0);
}

function* seedChoices(
  { turns }: GameRecord,
  { freeTurns, diceChecked }: SoundVerdict,
  names: readonly string[],
): Generator<Phrase> {
  const seeded = turns.filter(({ clientSeed }) => clientSeed !== null);
  const sentSeeds = new Set(seeded.map(({ seat }) => seat));
  for (const [seat, { length: count }] of freeTurns.entries()) {
    if (count > 0) yield phrase('verify-could-pick', { name: names[seat], count });
    // Until the dice are checked, nothing is ruled out.
    else if (diceChecked)
      yield phrase('verify-could-not-pick', { name: names[seat], sentSeeds: sentSeeds.has(seat) });
  }
  if (seeded.length === 0) {
    yield phrase('verify-nobody-stirred');
    return;
  }
  if (freeTurns.some(({ length }) => length > 0)) yield phrase('verify-no-accusation');

  yield phrase('verify-first-roll');
  for (const [seat, name] of names.entries()) {
    const first = turns.find((turn) => turn.seat === seat && isOwnRoll(turn));
    const wasStirred = first && seeded.some((turn) => turn.seat !== seat && turn.number > first.number);
    if (sentSeeds.has(seat) && !wasStirred) yield phrase('verify-no-other-stirred', { name });
  }
  yield phrase('verify-who-gains');
}

function* otherChoices({ setup, turns }: GameRecord, names: readonly string[]): Generator<Phrase> {
  for (const [seat, name] of names.entries()) {
    for (const by of ['autopilot', 'deadline'] as const) {
      const count = turns.filter((turn) => turn.seat === seat && turn.playedBy === by).length;
      if (count > 0) yield phrase(`verify-left-to-${by}`, { name, count });
    }
  }
  if (setup.rules.turnsPerRound && setup.seatCount > 1) yield phrase('verify-round-order');
}

function* winnersLuck(
  { setup, turns }: GameRecord,
  { state }: SoundVerdict,
  names: readonly string[],
  finishChance: (setup: Setup, turns: number) => number | null,
): Generator<Phrase> {
  const seat = winnerOf(state);
  // The last seat in play wins without finishing, and under capture a piece's course is not its own.
  if (seat === null || state.pieces[seat].cell !== setup.rules.winningCell || setup.rules.capture) return;
  // A turn that the board made it skip counts, as in the analysis. One that it lost to a deadline does not.
  const count = turns.filter(
    (turn) => turn.seat === seat && (turn.kind === 'roll' || turn.playedBy === 'server'),
  ).length;
  const chance = finishChance(setup, count);
  if (chance === null) return;

  yield phrase('verify-finished-in', { name: names[seat], count });
  if (chance < 1e-9) yield phrase('verify-chance-tiny');
  else if (chance < 0.1) yield phrase('verify-chance-one-in', { games: 1 / chance });
  else yield phrase('verify-chance', { chance });
}
