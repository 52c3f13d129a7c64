import { drawSvg, drawText, type Scene } from '../../drawing/index.js';
import type { BoardInput } from '../../engine/index.js';
import { paintPng } from './paint.js';

export type PictureFormat = 'svg' | 'png' | 'txt';

export interface PictureOrder {
  readonly format: PictureFormat;
  readonly board: BoardInput;
  readonly scene: Scene;
  /** A PNG for the screen is shrunk to about so many. */
  readonly mostPixels?: number;
}

export async function makePicture({ format, board, scene, mostPixels }: PictureOrder): Promise<Uint8Array> {
  if (format === 'png') return paintPng(board, scene, mostPixels);
  return Buffer.from(format === 'svg' ? drawSvg(board, scene).svg : drawText(board, scene));
}
