import { drawSvg, drawText, type Scene } from '../../drawing/index.js';
import type { BoardInput } from '../../engine/index.js';
import { paintPng } from './paint.js';

export type PictureFormat = 'svg' | 'png' | 'txt';

export interface PictureOrder {
  readonly format: PictureFormat;
  readonly board: BoardInput;
  readonly scene: Scene;
}

export async function makePicture({ format, board, scene }: PictureOrder): Promise<Uint8Array> {
  if (format === 'png') return paintPng(board, scene);
  return Buffer.from(format === 'svg' ? drawSvg(board, scene).svg : drawText(board, scene));
}
