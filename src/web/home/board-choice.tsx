import type { VNode } from 'preact';
import type { Board } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { FaultNote, useFault } from '../ui/faults.js';
import { Choice } from '../ui/fields.js';
import { counted } from '../../words/index.js';

interface Props {
  readonly boards: readonly Board[];
  readonly board: Board;
  readonly onChange: (id: string) => void;
}

export function BoardChoice({ boards, board, onChange }: Props): VNode {
  const count = (kind: string): string =>
    counted(board.jumps.filter((jump) => jump.kind === kind).length, kind);
  const fault = useFault('/boardId');
  return (
    <div class="board-choice">
      <img src={pathTo(`/boards/${board.id}/image.svg`)} alt="" width="104" height="110" />
      <div class="part">
        <Choice
          label="Board"
          value={board.id}
          options={boards.map(({ id, name, size }) => [id, name ?? `Unnamed, ${size} cells`])}
          onChange={onChange}
        />
        <FaultNote text={fault && 'This board has been deleted. Choose another.'} />
        <p class="quiet">
          {board.size} cells, {count('snake')}, {count('ladder')}.{' '}
          <a href={pathTo('/design')}>Design your own</a>
        </p>
      </div>
    </div>
  );
}
