import type { VNode } from 'preact';
import { t } from '../ui/say.js';
import { picturePath } from './picture-path.js';

/** Saves the picture of the game or race at the path `of`, for the tools of a `BoardView`. */
export function PictureLink({
  of,
  name,
  query,
}: {
  of: string;
  name: string;
  query?: Record<string, string>;
}): VNode {
  const label = t('table-picture');
  return (
    <a
      class="button"
      href={picturePath(`${of}/image.png`, query)}
      download={`${name}.png`}
      aria-label={label}
      title={label}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3v12m-5-5l5 5l5-5M4 17v4h16v-4" />
      </svg>
    </a>
  );
}
