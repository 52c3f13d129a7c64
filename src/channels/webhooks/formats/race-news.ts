import { Injectable } from '@nestjs/common';
import { narration, seatLabel } from '../../../engine/index.js';
import { GameQueries, narrationContextOf, type Game, type GameEvent } from '../../../games/index.js';
import { RacesService, StandingsService, taskAt, type Race, type StandingDto } from '../../../races/index.js';
import { isolated, phrase, type Phrase, type Words } from '../../../words/index.js';
import { WHOLE_RACE_EVENTS } from '../race-events.js';
import type { Entry } from '../webhook.js';

const MOST_EVENTS = 12;
const MOST_PLACES = 10;

/** Tells a chat all that has happened in a race since its last message. It reads no proof, answer or note. */
@Injectable()
export class RaceNews {
  constructor(
    private readonly games: GameQueries,
    private readonly races: RacesService,
    private readonly standings: StandingsService,
  ) {}

  /** Null if the race has been removed. */
  async linesOf(raceId: string, entries: readonly Entry[], words: Words): Promise<string[] | null> {
    const race = await this.races.find(raceId);
    if (!race) return null;
    const shown = mostTelling(entries);
    const has = (type: string): boolean => shown.some(({ event }) => event.type === type);
    const [games, standings] = await Promise.all([
      this.games.findAll([...new Set(shown.map(({ gameId }) => gameId))]),
      has('entrant.finished') || has('race.ended') ? this.standings.of(race) : [],
    ]);

    const lines: Phrase[][] = [];
    for (const { gameId, event } of shown) {
      const game = games.find(({ id }) => id === gameId);
      if (event.type === 'race.started') lines.push([phrase('race-chat-started')]);
      else if (game?.seats[0].name) lines.push(await this.told(event, game, race, standings));
    }
    const count = entries.length - shown.length;
    if (count > 0) lines.push([phrase('race-chat-more', { count })]);
    if (has('race.ended'))
      lines.push(
        [phrase('race-chat-ended')],
        ...standings.slice(0, MOST_PLACES).map((each) => [placeTold(each)]),
      );
    return [isolated(race.name ?? ''), ...lines.map((line) => words.sayAll(line))].filter(Boolean);
  }

  private async told(
    { type, about = {}, turn = 0 }: GameEvent,
    game: Game,
    race: Race,
    standings: readonly StandingDto[],
  ): Promise<Phrase[]> {
    const [name, cell] = [game.seats[0].name ?? '', Number(about.cell)];
    switch (type) {
      case 'game.started':
        return [phrase('race-chat-joined', { name })];
      case 'turn.played': {
        const context = { ...narrationContextOf(game), labels: [] };
        const turns = await this.games.turns(game.id, turn - 1, turn);
        return turns.flatMap((played) => narration({ ...played, onBehalf: false }, context));
      }
      case 'task.opened':
        return [phrase('race-chat-task', { name, cell, text: taskAt(race, game.board, cell).text })];
      case 'task.submitted':
      case 'task.reviewed':
        return [phrase('race-chat-tried', { name, cell, status: String(about.status) })];
      case 'entrant.finished':
        return standings
          .filter(({ entrantId }) => entrantId === about.entrantId)
          .map(({ place }) => phrase('race-chat-finished', { name, place }));
      default:
        return [];
    }
  }
}

/** What one message has room for, in order: the start and the end, then the first finishes, then the latest of the rest. */
function mostTelling(entries: readonly Entry[]): Entry[] {
  const ranked = new Set([
    ...entries.filter(({ event }) => WHOLE_RACE_EVENTS.includes(event.type)),
    ...entries.filter(({ event }) => event.type === 'entrant.finished'),
    ...entries.toReversed(),
  ]);
  return [...ranked].slice(0, MOST_EVENTS).sort((a, b) => Number(a.position - b.position));
}

function placeTold({ name, place, cell, finishedAt }: StandingDto): Phrase {
  return phrase('race-chat-standing', {
    name: name ?? seatLabel([], place - 1),
    place,
    cell,
    hasFinished: finishedAt !== null,
  });
}
