import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { hash } from 'node:crypto';
import type { Board } from '../../engine/index.js';
import { WorkerPool } from '../../platform/index.js';
import { plainWordsIn, type Language } from '../../words/index.js';
import { BoardsService } from '../boards.service.js';
import type { PictureQueryDto } from './picture.dto.js';
import { makePicture, type PictureFormat, type PictureOrder } from './picture.task.js';

export interface Picture {
  readonly format: PictureFormat;
  readonly bytes: Buffer;
  readonly digest: string;
}

const CACHE_BYTES = 32 * 1024 * 1024;
const CACHE_PICTURES = 1000;

/** The catalogue names the built-in boards. */
export function boardTitle(id: string | null, { name }: Board, language?: Language): string | null {
  const [words, message] = [plainWordsIn(language), `ui-board-${id}`];
  return words.has(message) ? words.say({ reason: message, params: {} }) : name;
}

@Injectable()
export class PicturesService {
  /** Keyed by all that a picture shows, so a move or an erased name can never bring up a stale one. */
  private readonly cache = new LRUCache<string, Picture, PictureOrder>({
    max: CACHE_PICTURES,
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
    fetchMethod: (_key, _stale, { context }) => this.make(context),
    // A picture that is pushed out while it is being made still reaches those who wait for it.
    ignoreFetchAbort: true,
  });

  constructor(
    private readonly boards: BoardsService,
    private readonly workers: WorkerPool,
  ) {}

  async ofBoard(
    id: string,
    format: PictureFormat,
    { style = 'screen', language }: PictureQueryDto,
  ): Promise<Picture> {
    const board = await this.boards.require(id);
    return this.draw({ format, board, scene: { style, language, title: boardTitle(id, board, language) } });
  }

  /** Those who ask for the same picture at once share one piece of work. */
  draw(order: PictureOrder): Promise<Picture> {
    return this.cache.forceFetch(hash('sha256', JSON.stringify(order)), { context: order });
  }

  private async make(order: PictureOrder): Promise<Picture> {
    const bytes = Buffer.from(await this.workers.run(makePicture, order));
    return { format: order.format, bytes, digest: hash('sha256', bytes) };
  }
}
