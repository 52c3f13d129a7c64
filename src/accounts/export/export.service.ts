import { Injectable, type StreamableFile } from '@nestjs/common';
import type { PlayerCaller } from '../../access/index.js';
import { BoardsService } from '../../boards/index.js';
import {
  GameQueries,
  gameView,
  heldSeat,
  isHost,
  turnView,
  type Game,
  type Seat,
  type SeatDto,
  type TurnDto,
} from '../../games/index.js';
import { Clock, download } from '../../platform/index.js';
import { addressKey, PlayersService } from '../../players/index.js';
import { messageView } from '../../talk/index.js';
import { AccountsService } from '../accounts.service.js';
import { MyGamesService } from '../my-games/my-games.service.js';
import type { ExportDto, ExportedBoardDto, ExportedGameDto } from './export.dto.js';
import { ExportRepository } from './export.repository.js';
import { jsonText, type Streamed } from './json-text.js';
import { ExportedWebhooksRepository } from './webhooks.repository.js';

/** Gives a player all that is held about them. What is held under their address needs a token that has proved it. */
@Injectable()
export class ExportService {
  constructor(
    private readonly held: ExportRepository,
    private readonly webhooks: ExportedWebhooksRepository,
    private readonly accounts: AccountsService,
    private readonly players: PlayersService,
    private readonly myGames: MyGamesService,
    private readonly games: GameQueries,
    private readonly boards: BoardsService,
    private readonly clock: Clock,
  ) {}

  async file(me: PlayerCaller): Promise<StreamableFile> {
    const { createdAt, emailConfirmedAt } = await this.players.require(me.id);
    const key = me.provedEmail === null ? null : addressKey(me.provedEmail);
    const unsubscribed = key === null ? null : await this.held.unsubscriptionsOf(key);
    const contents: Streamed<ExportDto> = {
      exportedAt: this.clock.now().toISOString(),
      player: {
        ...(await this.accounts.me(me)),
        createdAt: createdAt.toISOString(),
        emailConfirmedAt: emailConfirmedAt?.toISOString() ?? null,
        unsubscribed: unsubscribed?.all ?? null,
      },
      declinedGameIds: await this.held.declinedGameIds(key === null ? [me.id] : [me.id, key]),
      unsubscribedGameIds: unsubscribed?.gameIds ?? [],
      boards: this.boardsOf(me),
      games: this.gamesOf(me),
      webhooks: this.webhooks.ofPlayer(me.id),
    };
    return download(jsonText(contents), 'application/json', 'attachment; filename="ladderpost-export.json"');
  }

  private async *boardsOf(me: PlayerCaller): AsyncGenerator<ExportedBoardDto> {
    for (const { id, createdAt, deletedAt } of await this.held.boardsOf(me.id)) {
      yield {
        ...(await this.boards.get(id)),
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
      yield {
        ...view,
        seats: view.seats.map((seat) => withOwnAddress(seat, own)),
        messages: (await this.held.messagesBy(game.id, authors)).map(messageView),
        turns: this.turnsOf(game),
      };
    }
  }

  private async *turnsOf(game: Game): AsyncGenerator<TurnDto> {
    for await (const page of this.games.turnPages(game, 0)) yield* page.map((turn) => turnView(game, turn));
  }
}

/** A host is shown whom they invited, but those addresses are other people's. Only the player's own seat has one here. */
function withOwnAddress(view: SeatDto, held: Seat | undefined): SeatDto {
  const own = held?.seat === view.seat ? held : undefined;
  return {
    ...view,
    email: own?.email ?? undefined,
    mailStatus: own?.mailStatus ?? view.mailStatus,
    pendingEmail: undefined,
  };
}
