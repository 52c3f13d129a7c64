import { Injectable, type StreamableFile } from '@nestjs/common';
import { promisify } from 'node:util';
import { deflateSync, inflate } from 'node:zlib';
import type { PlayerCaller } from '../../access/index.js';
import { BoardsService } from '../../boards/index.js';
import {
  GameQueries,
  gameView,
  heldSeat,
  isHost,
  mailStatusOf,
  turnView,
  type Game,
  type Seat,
  type SeatDto,
  type StoredTurn,
  type TurnDto,
} from '../../games/index.js';
import { Clock, download, Problem } from '../../platform/index.js';
import { AddressesService, addressKey, PlayersService } from '../../players/index.js';
import { entryOf, RacesService, raceView, StandingsService, TasksService } from '../../races/index.js';
import { messageView } from '../../talk/index.js';
import { AccountsService } from '../accounts.service.js';
import { MyGamesService } from '../my-games/my-games.service.js';
import type { ExportDto, ExportedBoardDto, ExportedGameDto, ExportedRaceDto } from './export.dto.js';
import { ExportRepository } from './export.repository.js';
import { jsonText, type Streamed } from './json-text.js';

/** Gives a player all that is held about them. What is held under their address is given only if that is theirs alone. */
@Injectable()
export class ExportService {
  constructor(
    private readonly held: ExportRepository,
    private readonly accounts: AccountsService,
    private readonly players: PlayersService,
    private readonly addresses: AddressesService,
    private readonly myGames: MyGamesService,
    private readonly games: GameQueries,
    private readonly boards: BoardsService,
    private readonly races: RacesService,
    private readonly standings: StandingsService,
    private readonly tasks: TasksService,
    private readonly clock: Clock,
  ) {}

  async file(caller: PlayerCaller): Promise<StreamableFile> {
    const { createdAt, emailConfirmedAt } = await this.players.require(caller.id);
    const me = { ...caller, provedEmail: await this.addresses.soleAddressOf(caller) };
    const player = await this.accounts.me(me);
    const keys = me.provedEmail === null ? [me.id] : [me.id, addressKey(me.provedEmail)];
    const contents: Streamed<ExportDto> = {
      exportedAt: this.clock.now().toISOString(),
      player: {
        ...player,
        emailProved: caller.provedEmail !== null,
        createdAt: createdAt.toISOString(),
        emailConfirmedAt: emailConfirmedAt?.toISOString() ?? null,
      },
      declinedGameIds: await this.held.declinedGameIds(keys),
      unsubscribedGameIds: player.unsubscribedGameIds,
      boards: this.boardsOf(me),
      games: this.gamesOf(me),
      races: this.racesOf(me),
      webhooks: this.held.webhooksOf(me.id),
    };
    return download(jsonText(contents), 'application/json', 'attachment; filename="ladderpost-export.json"');
  }

  private async *boardsOf(me: PlayerCaller): AsyncGenerator<ExportedBoardDto> {
    for (const { id, createdAt, deletedAt } of await this.held.boardsOf(me.id)) {
      const board = await this.boards.get(id, me).catch((error: unknown) => {
        // The operator may remove a board meanwhile.
        if (!(error instanceof Problem && error.code === 'not-found')) throw error;
      });
      if (!board) continue;
      yield {
        ...board,
        createdAt: createdAt.toISOString(),
        deletedAt: deletedAt?.toISOString() ?? null,
      };
    }
  }

  private async *gamesOf(me: PlayerCaller): AsyncGenerator<Streamed<ExportedGameDto>> {
    for await (const game of this.myGames.all(me)) {
      const view = gameView(game, me);
      const own = heldSeat(game, me);
      const authors = [...(own ? [own.seat] : []), ...(isHost(game, me) ? [null] : [])];
      const messages = (await this.held.messagesBy(game.id, authors)).map(messageView);
      // What has been sent cannot be taken back, so a game is read whole first: packed, since it may be very long.
      const pages: Buffer[] = [];
      for await (const page of this.games.turnPages(game, 0))
        pages.push(deflateSync(JSON.stringify(page), { level: 1 }));
      if (!(await this.games.find(game.id))) continue;
      const seats = view.seats.map((seat) => withOwnAddress(seat, own));
      const entry = own && entryOf(game);
      const race = entry && (await this.races.find(entry.raceId));
      const sent = race && { submissions: this.tasks.tries(race, entry.entrantId) };
      yield { ...view, seats, messages, turns: turnsOf(game, pages), ...sent };
    }
  }

  private async *racesOf(me: PlayerCaller): AsyncGenerator<Streamed<ExportedRaceDto>> {
    for (const race of await this.races.hostedBy(me.id)) {
      const [standings, submissions] = [await this.standings.of(race), this.tasks.tries(race)];
      yield { ...raceView(race), corrections: race.corrections, standings, submissions };
    }
  }
}

async function* turnsOf(game: Game, pages: readonly Buffer[]): AsyncGenerator<TurnDto> {
  for (const page of pages) {
    const turns = JSON.parse(String(await promisify(inflate)(page))) as StoredTurn[];
    yield* turns.map((turn) => turnView(game, turn));
  }
}

/** A host is shown whom they invited, but those addresses are other people's. Only the player's own seat has one here. */
function withOwnAddress(view: SeatDto, held: Seat | undefined): SeatDto {
  const own = held?.seat === view.seat ? held : undefined;
  return {
    ...view,
    email: own?.email ?? undefined,
    mailStatus: own && own.mail.state !== 'pending' ? mailStatusOf(own.mail) : view.mailStatus,
    pendingEmail: undefined,
  };
}
