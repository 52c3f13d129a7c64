import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../engine/index.js';
import { isolated } from '../../words/index.js';
import { distinctName } from '../api/boards.js';
import type { Board } from '../api/types.js';
import { PictureButton } from '../board/picture-button.js';
import { picturePath } from '../board/picture-path.js';
import { ActionButton } from '../ui/action-button.js';
import { Button, LinkButton } from '../ui/button.js';
import { Loading } from '../ui/loading.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { BLANK, draftOf, oneLine, sizeAndContentsOf, type Draft } from './draft.js';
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

  const oldestFirst = boards.value?.toReversed() ?? [];
  const stored = (board: Board): VNode => {
    const [draft, name] = [draftOf(board), distinctName(board, oldestFirst, nameOf)];
    const copyName = board.name ? t('designer-copy-name', { name: board.name }) : t('designer-copy-unnamed');
    const copy = { ...draft, name: [...oneLine(copyName)].slice(0, LIMITS.boardName).join('') };
    const button = (verb: 'open' | 'copy' | 'print', onClick: () => void): VNode => (
      <Button
        label={t(`designer-${verb}`)}
        spoken={t(`designer-${verb}-named`, { name })}
        look="small"
        onPress={onClick}
      />
    );
    return (
      <Entry key={board.id} board={{ ...draft, name }} picture={picturePath(`/boards/${board.id}/image.svg`)}>
        <LinkButton
          label={t('designer-play')}
          spoken={t('designer-play-named', { name })}
          look="small"
          path={`/?board=${board.id}`}
        />
        <LinkButton
          label={t('designer-race')}
          spoken={t('designer-race-named', { name })}
          look="small"
          path={racePath(board.id)}
        />
        {button('open', () => open(newWork(draft, board.id)))}
        {button('copy', () => open(newWork(copy)))}
        {button('print', () => onPrint(draft))}
        <PictureButton board={board.id} name={name} />
        <ActionButton label={t('designer-sheet')} look="small" onPress={() => boards.downloadSheet(board)} />
        <ActionButton
          label={t('designer-delete')}
          spokenLabel={t('designer-delete-named', { name })}
          look="small danger"
          question={deleteQuestion({ name })}
          onPress={() => boards.remove(board.id).then(keepFocus)}
        />
      </Entry>
    );
  };

  const draft = (work: Work): VNode => (
    <Entry key={work.id} board={work.draft} tag={t('designer-unsaved')}>
      <Button
        label={t('designer-open')}
        spoken={t('designer-open-draft-named', { name: nameOf(work.draft) })}
        look="small"
        onPress={() => open(work)}
      />
      <ActionButton
        label={t('designer-discard')}
        spokenLabel={t('designer-discard-named', { name: nameOf(work.draft) })}
        look="small danger"
        question={t('designer-discard-question', { name: nameOf(work.draft) })}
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
    <Fold title={count === null ? t('designer-boards') : t('designer-boards-counted', { count })} card>
      <ul class="entries">
        {unsaved.map(draft)}
        {boards.value?.map(stored)}
      </ul>
      {!boards.value && <Loading load={boards} />}
      {count === 0 && <p class="quiet">{t('designer-boards-empty')}</p>}
      <button ref={newBoard} onClick={() => open(newWork(BLANK))}>
        {t('designer-new')}
      </button>
    </Fold>
  );
}

export function racePath(boardId: string): string {
  return `/?race&board=${boardId}`;
}

export function deleteQuestion(board: Pick<Draft, 'name'>): string {
  return t('designer-delete-question', { name: nameOf(board) });
}

function nameOf({ name }: Pick<Draft, 'name'>): string {
  return name?.trim() || t('designer-unnamed');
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
        <b>{isolated(nameOf(board))}</b> {tag && <span class="tag">{tag}</span>}
        <small>{t('designer-contents', { contents: sizeAndContentsOf(board) })}</small>
      </p>
      <div class="row">{children}</div>
    </li>
  );
}
