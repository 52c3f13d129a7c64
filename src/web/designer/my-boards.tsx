import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../engine/index.js';
import { isolated, listed } from '../../words/index.js';
import type { Board } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { ActionButton } from '../ui/action-button.js';
import { Loading } from '../ui/loading.js';
import { Fold } from '../ui/sections.js';
import { BLANK, contentsOf, draftOf, type Draft } from './draft.js';
import type { Editor } from './use-editor.js';
import type { MyBoards } from './use-my-boards.js';
import { discardWork, newWork, unsavedWork, type Work } from './work.js';

interface Props {
  readonly editor: Editor;
  readonly boards: MyBoards;
  readonly onPrint: (board: Draft) => void;
}

/** The stored boards, and the work on this device that has not been saved. */
export function MyBoardList({ editor, boards, onPrint }: Props): VNode {
  const [, setDiscarded] = useState<Work | null>(null);
  const newBoard = useRef<HTMLButtonElement>(null);
  const unsaved = unsavedWork().filter(({ id }) => id !== editor.work.id);

  function open(work: Work): void {
    editor.open(work);
    scrollTo(0, 0);
  }

  /** The pressed button goes with its entry, and would take the focus with it. */
  function keepFocus(): void {
    newBoard.current?.focus({ preventScroll: true });
  }

  const stored = (board: Board): VNode => {
    const [draft, name] = [draftOf(board), nameOf(board)];
    const copy = {
      ...draft,
      name: [...`Copy of ${board.name ?? 'a board'}`].slice(0, LIMITS.boardName).join(''),
    };
    return (
      <Entry key={board.id} board={draft} picture={pathTo(`/boards/${board.id}/image.svg`)}>
        <a class="button small" aria-label={`Play ${name}`} href={pathTo(`/?board=${board.id}`)}>
          Play
        </a>
        <button class="small" aria-label={`Open ${name}`} onClick={() => open(newWork(draft, board.id))}>
          Open
        </button>
        <button class="small" aria-label={`Copy ${name}`} onClick={() => open(newWork(copy))}>
          Copy
        </button>
        <button class="small" aria-label={`Print ${name}`} onClick={() => onPrint(draft)}>
          Print
        </button>
        <ActionButton
          label="Delete"
          spokenLabel={`Delete ${name}`}
          look="small danger"
          question={deleteQuestion(board)}
          onPress={() => boards.remove(board.id).then(keepFocus)}
        />
      </Entry>
    );
  };

  const draft = (work: Work): VNode => (
    <Entry key={work.id} board={work.draft} tag="not saved">
      <button class="small" aria-label={`Open the draft ${nameOf(work.draft)}`} onClick={() => open(work)}>
        Open
      </button>
      <ActionButton
        label="Discard"
        spokenLabel={`Discard the draft ${nameOf(work.draft)}`}
        look="small danger"
        question={`Discard “${nameOf(work.draft)}”? It has not been saved, and cannot be brought back.`}
        onPress={() => {
          discardWork(work);
          setDiscarded(work);
          return Promise.resolve(keepFocus());
        }}
      />
    </Entry>
  );

  const count = boards.value && boards.value.length + unsaved.length;
  return (
    <Fold title={count === null ? 'My boards' : `My boards (${count})`} card>
      <ul class="entries">
        {unsaved.map(draft)}
        {boards.value?.map(stored)}
      </ul>
      {!boards.value && <Loading load={boards} />}
      {count === 0 && <p class="quiet">The boards that you save will be here.</p>}
      <button ref={newBoard} onClick={() => open(newWork(BLANK))}>
        Start a new board
      </button>
    </Fold>
  );
}

export function deleteQuestion(board: Board): string {
  return `Delete “${nameOf(board)}”? No new game can use it. Games that are on it already will go on.`;
}

function nameOf({ name }: Pick<Draft, 'name'>): string {
  return isolated(name?.trim() || 'Unnamed board');
}

interface EntryProps {
  readonly board: Draft;
  readonly picture?: string;
  readonly tag?: string;
  readonly children: ComponentChildren;
}

function Entry({ board, picture, tag, children }: EntryProps): VNode {
  return (
    <li>
      {picture && <img src={picture} alt="" width="56" height="60" loading="lazy" />}
      <p>
        <b>{nameOf(board)}</b> {tag && <span class="tag">{tag}</span>}
        <small>{listed([`${board.size} cells`, ...contentsOf(board)])}</small>
      </p>
      <div class="row">{children}</div>
    </li>
  );
}
