import { Injectable } from '@nestjs/common';
import { PicturesService, type Picture, type PictureFormat } from '../../boards/index.js';
import { HistoryService } from '../history/history.service.js';
import type { Game } from '../model/game.js';
import { GameReader } from '../storage/game-reader.js';
import type { GamePictureQueryDto } from './game-picture.dto.js';

@Injectable()
export class GamePicturesService {
  constructor(
    private readonly reader: GameReader,
    private readonly history: HistoryService,
    private readonly pictures: PicturesService,
  ) {}

  async get(id: string, format: PictureFormat, query: GamePictureQueryDto): Promise<Picture> {
    return this.draw(await this.reader.require(id), format, query);
  }

  /** The game as it stands, for a mail. Throws an `unavailable` problem while the workers are all busy. */
  async png(game: Game): Promise<Buffer> {
    return (await this.draw(game, 'png', {})).bytes;
  }

  private async draw(
    game: Game,
    format: PictureFormat,
    { turn, style = 'screen' }: GamePictureQueryDto,
  ): Promise<Picture> {
    const { board, rules, dice, seats } = game;
    const state = await this.history.stateAt(game, turn);
    const pieces = state.pieces.map(({ cell, status, place, skipTurns }, seat) => {
      const { kind, name } = seats[seat];
      return { name: kind === 'open' ? 'Open seat' : name, cell, status, place, skipTurns };
    });
    const currentSeat = game.status === 'waiting' ? null : state.currentSeat;
    return this.pictures.draw({
      format,
      board: { ...board, rules, dice },
      scene: { style, title: game.name ?? board.name, pieces, currentSeat },
    });
  }
}
