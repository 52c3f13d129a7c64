import { chasersOf, seatsByStanding, turnsHad, type Effect } from '../../../engine/index.js';
import { isOver, seatStatusOf, type Game, type StoredTurn } from '../../../games/index.js';
import { phrase, type Phrase } from '../../../words/index.js';
import type { PlayerLine } from './letter.js';
import { nameOf, type MailContext } from './mail-context.js';

const MOST_STEPS_IN_LINE = 16;

/** One line for each player, in order of standing. In rounds it begins with their throws. */
export function playerLines(context: MailContext): PlayerLine[] {
  const { game, seat: reader, words } = context;
  const turns = turnsOfRound(context);
  return seatsByStanding(game.state.pieces).map((seat) => {
    const { character } = game.seats[seat];
    if (seatStatusOf(game, game.seats[seat]) === 'open')
      return { character, text: words.t('mail-open-seat') };
    const own = turns.filter((turn) => turn.seat === seat);
    const told = stepsOf(game, own);
    const steps = [
      ...(told.length > MOST_STEPS_IN_LINE
        ? [phrase('mail-note-many', { turns: own.length, from: own[0].fromCell ?? 0 })]
        : told),
      ...standingOf(game, seat, told.length > 0),
    ];
    const isReader = seat === reader?.seat && reader.kind !== 'guest';
    return { character, text: words.t('mail-player', { name: nameOf(game, seat), isReader, steps }) };
  });
}

/** Others may have played before the reader in the reader's last round, so these begin where that round does. */
function turnsOfRound({ game, seat, recentTurns }: MailContext): readonly StoredTurn[] {
  const perRound = game.rules.turnsPerRound;
  if (!perRound) return [];
  const had = game.state.pieces.map(turnsHad);
  const ownRound = Math.ceil((seat ? had[seat.seat] : Math.max(...had)) / perRound);
  // Counting each seat's turns backwards gives the round of each.
  const lastBefore = recentTurns.findLastIndex(
    ({ seat: player, kind }) =>
      player !== null &&
      (kind === 'roll' || kind === 'skip') &&
      Math.ceil(had[player]-- / perRound) < ownRound,
  );
  return recentTurns.slice(lastBefore + 1);
}

/** The rolls stand together, since one that followed a cell's number would be taken for another cell. */
function stepsOf(game: Game, turns: readonly StoredTurn[]): (number | Phrase)[] {
  const moves = turns.flatMap((turn) => turn.moves);
  const late = turns.filter(({ playedBy }) => playedBy === 'deadline');
  const lost = late.filter(({ kind }) => kind === 'skip').length;
  return [
    ...(lost > 0 ? [phrase('mail-note-lost', { lost })] : []),
    ...(late.some(({ kind }) => kind === 'roll') ? [phrase('mail-note-late')] : []),
    ...moves.map(({ roll }) => roll),
    ...moves.flatMap(({ effects }) => effects).flatMap((effect) => noteOf(game, effect)),
    ...turns
      .filter((turn) => turn.kind === 'skip' && !late.includes(turn))
      .map(() => phrase('mail-note-skipped')),
  ];
}

/** Only what moved a piece by other than its roll is noted. */
function noteOf(game: Game, effect: Effect): Phrase[] {
  if (effect.type === 'capture') return [phrase('step-capture', { captured: nameOf(game, effect.seat) })];
  if (effect.type === 'bonus-limit')
    return effect.ending === 'end-turn' ? [] : [phrase('mail-note-bonus-limit')];
  return 'from' in effect ? [phrase(`mail-note-${effect.type}`, { from: effect.from, to: effect.to })] : [];
}

function standingOf(game: Game, seat: number, hasPlayed: boolean): Phrase[] {
  const { pieces } = game.state;
  const { place, cell } = pieces[seat];
  const status = seatStatusOf(game, game.seats[seat]);
  if (place !== null) return [phrase('mail-note-place', { place })];
  const { leftBecause, autopilot } = game.seats[seat];
  if (status === 'invited') return [phrase('mail-note-invited')];
  if (leftBecause) return [phrase('seats-out', { why: leftBecause })];
  if (status !== 'finished')
    return [
      phrase('mail-note-cell', { cell, hasPlayed }),
      ...(autopilot && !isOver(game) ? [phrase('mail-note-autopilot')] : []),
    ];

  const turns = turnsHad(pieces[seat]);
  const names = isOver(game) ? [] : chasersOf(game, pieces, seat).map((other) => nameOf(game, other));
  return [
    phrase('mail-note-goal', { turns }),
    ...(names.length > 0 ? [phrase('mail-note-catchers', { names })] : []),
  ];
}
