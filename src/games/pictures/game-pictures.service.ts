import { Injectable } from '@nestjs/common';
import { boardTitle, PicturesService, type Picture, type PictureFormat } from '../../boards/index.js';
import { turnsOwed, type BoardInput } from '../../engine/index.js';
import { plainWordsIn, type Language } from '../../words/index.js';
import { HistoryService } from '../history/history.service.js';
import { asSeenBy, type Game } from '../model/game.js';
import { GameReader } from '../storage/game-reader.js';
import type { GamePictureQueryDto } from './game-picture.dto.js';

@Injectable()
export class GamePicturesService {
  constructor(
    private readonly reader: GameReader,
    private readonly history: HistoryService,
    private readonly pictures: PicturesService,
  ) {}

  async get(
    id: string,
    format: PictureFormat,
    { turn, style = 'screen', language }: GamePictureQueryDto,
  ): Promise<Picture> {
    const game = asSeenBy(await this.reader.require(id), null);
    const state = await this.history.stateAt(game, turn);
    const pieces = state.pieces.map(({ cell, status, place, skipTurns }, seat) => {
      const { kind, name, character } = game.seats[seat];
      const owed = game.status === 'waiting' ? 0 : turnsOwed(game.rules, state, seat);
      return {
        name: kind === 'open' ? plainWordsIn(language).t('ui-open-seat') : name,
        character,
        cell,
        status,
        place,
        skipTurns,
        turnsOwed: owed,
      };
    });
    const title = game.name ?? boardTitle(game.boardId, game.board, language);
    const scene = { style, language, title, pieces };
    return this.pictures.draw({ format, board: boardOf(game), scene });
  }

  /** A PNG of the board and its pieces alone, for a mail. Throws an `unavailable` problem while the workers are all busy. */
  async forMail(game: Game, language: Language, mostPixels: number): Promise<Buffer> {
    const pieces = game.state.pieces.map(({ cell, status }, seat) => ({
      cell,
      status,
      character: game.seats[seat].character,
    }));
    const scene = { language, pieces, unlisted: true };
    return (await this.pictures.draw({ format: 'png', board: boardOf(game), scene, mostPixels })).bytes;
  }
}

function boardOf({ board, rules, dice }: Game): BoardInput {
  return { ...board, rules, dice };
}
