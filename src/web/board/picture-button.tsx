import type { VNode } from 'preact';
import { Unreachable } from '../api/client.js';
import { saveFile } from '../browser/save-file.js';
import { ActionButton } from '../ui/action-button.js';
import { t } from '../ui/say.js';
import { picturePath } from './picture-path.js';

const LONG_SIDE_PX = 2000;

interface Props {
  /** A stored board's id, or what gives the SVG of one that is not stored. */
  readonly board: string | (() => string);
  readonly name?: string | null;
  readonly look?: string;
}

/** Downloads a board as a PNG. The browser paints it, since it has fonts for scripts that the server lacks. */
export function PictureButton({ board, name, look = 'small' }: Props): VNode {
  async function paint(): Promise<void> {
    const image = new Image();
    image.src =
      typeof board === 'string'
        ? picturePath(`/boards/${board}/image.svg`)
        : `data:image/svg+xml,${encodeURIComponent(board())}`;
    await image.decode().catch(() => Promise.reject(new Unreachable()));
    const scale = LONG_SIDE_PX / Math.max(image.width, image.height);
    const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    saveFile(await canvas.convertToBlob(), `${name || 'board'}.png`);
  }

  return <ActionButton label={t('ui-download-picture')} look={look} onPress={paint} />;
}
