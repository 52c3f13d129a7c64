import type { VNode } from 'preact';
import { distinctName } from '../api/boards.js';
import type { Board } from '../api/types.js';
import { PictureButton } from '../board/picture-button.js';
import { picturePath } from '../board/picture-path.js';
import { pathTo } from '../browser/addresses.js';
import { FaultNote, useFault } from '../ui/faults.js';
import { Choice } from '../ui/fields.js';
import { t } from '../ui/say.js';

interface Props {
  readonly boards: readonly Board[];
  readonly board: Board;
  readonly onChange: (id: string) => void;
}

export function BoardChoice({ boards, board, onChange }: Props): VNode {
  const snakes = board.jumps.filter(({ kind }) => kind === 'snake').length;
  const fault = useFault('/boardId');
  return (
    <div class="board-choice">
      <img src={picturePath(`/boards/${board.id}/image.svg`)} alt="" width="104" height="110" />
      <div class="part">
        <Choice
          label={t('home-board')}
          value={board.id}
          options={boards.map((one) => [one.id, distinctName(one, boards, nameOf)])}
          onChange={onChange}
        />
        <FaultNote text={fault && t('home-board-deleted')} />
        <p class="quiet">
          {t('home-board-summary', { size: board.size, snakes, ladders: board.jumps.length - snakes })}{' '}
          <a href={pathTo('/design')}>{t('home-board-design')}</a>
        </p>
        <PictureButton board={board.id} name={board.name} look="plain" />
      </div>
    </div>
  );
}

function nameOf({ name, size }: Board): string {
  return name ?? t('home-board-unnamed', { size });
}
