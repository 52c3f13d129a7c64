import { seatMarker } from '../../../drawing/index.js';
import { catchersOf, seatsByStanding, turnsHad, type Effect } from '../../../engine/index.js';
import { awaitedSeatsOf, isOver, seatStatusOf, type Game, type StoredTurn } from '../../../games/index.js';
import { phrase, type Phrase } from '../../../words/index.js';
import type { PlayerLine } from './letter.js';
import { nameOf, type MailContext } from './mail-context.js';

const MOST_STEPS_IN_LINE = 16;

/** One line for each player, in order of standing. In rounds it begins with their throws. */
export function playerLines(context: MailContext): PlayerLine[] {
  const { game, seat: reader, words } = context;
  const turns = turnsOfRound(context);
  const awaited = game.rules.turnsPerRound ? awaitedSeatsOf(game) : [];
  return seatsByStanding(game.state.pieces).map((seat) => {
    const marker = seatMarker(seat);
    if (seatStatusOf(game, game.seats[seat]) === 'open') return { marker, text: words.t('mail-open-seat') };
    const own = turns.filter((turn) => turn.seat === seat);
    const told = own.flatMap((turn) => stepsOf(game, turn));
    const steps = [
      ...(told.length > MOST_STEPS_IN_LINE
        ? [phrase('mail-note-many', { turns: own.length, from: own[0].fromCell ?? 0 })]
        : told),
      ...standingOf(game, seat, told.length > 0),
      ...(awaited.includes(seat) && seat !== reader?.seat ? [phrase('mail-note-awaited')] : []),
    ];
    const isReader = seat === reader?.seat && reader.kind !== 'guest';
    return { marker, text: words.t('mail-player', { name: nameOf(game, seat), isReader, steps }) };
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

function stepsOf(game: Game, { kind, playedBy, moves }: StoredTurn): (number | Phrase)[] {
  const throws = moves.flatMap(({ roll, effects }) => [
    roll,
    ...effects.flatMap((each) => noteOf(game, each)),
  ]);
  if (playedBy === 'deadline') return [phrase('mail-note-late'), ...throws];
  return kind === 'skip' ? [phrase('mail-note-skipped')] : throws;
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
  if (status === 'invited' || status === 'left') return [phrase(`mail-note-${status}`)];
  if (status !== 'finished') return [phrase('mail-note-cell', { cell, hasPlayed })];

  const turns = turnsHad(pieces[seat]);
  const names = isOver(game) ? [] : catchersOf(pieces, { seat, turns }).map((other) => nameOf(game, other));
  return [
    phrase('mail-note-goal', { turns }),
    ...(names.length > 0 ? [phrase('mail-note-catchers', { names })] : []),
  ];
}
