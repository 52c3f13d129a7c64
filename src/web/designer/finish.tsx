import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { drawSvg } from '../../drawing/index.js';
import { LIMITS } from '../../engine/index.js';
import { NameForm } from '../account/name-form.js';
import type { Board } from '../api/types.js';
import { PictureButton } from '../board/picture-button.js';
import { pathTo } from '../browser/addresses.js';
import type { Session } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Field } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { useReveal } from '../ui/use-reveal.js';
import { deleteQuestion, racePath } from './my-boards.js';
import type { Editor } from './use-editor.js';
import type { MyBoards } from './use-my-boards.js';
import { storedIdOf } from './work.js';

interface Props {
  readonly editor: Editor;
  readonly boards: MyBoards;
  readonly isFaulty: boolean;
  readonly session: Session | null;
  readonly onSignedIn: (session: Session) => void;
}

/** Race, play, save, print or download. */
export function Finish({ editor, boards, isFaulty, session, onSignedIn }: Props): VNode {
  const { work, draft, edit, markStored } = editor;
  const { busy, error, run, clearError } = useAction();
  const [lastSave, setLastSave] = useState<{ id: string; earlierId: string | undefined } | null>(null);
  const notice = useReveal<HTMLDivElement>(lastSave);
  useEffect(clearError, [draft]);

  const mine = (id: string | undefined): Board | undefined => boards.value?.find((board) => board.id === id);
  const saved = mine(storedIdOf(work));
  const earlier = saved && saved.id === lastSave?.id ? mine(lastSave.earlierId) : undefined;

  /** A stored board never changes, so each save of a changed draft makes a new one. */
  async function save(): Promise<string> {
    if (saved) return saved.id;
    // The key stays the same through retries and reloads, until the draft is changed or has been stored.
    const { id } = await boards.store(draft, `${work.id} ${work.stamp} ${work.stored?.id ?? 'new'}`);
    setLastSave({ id, earlierId: work.stored?.id });
    markStored(id, draft);
    return id;
  }

  const play = async (): Promise<void> => location.assign(pathTo(`/?board=${await save()}`));
  const race = async (): Promise<void> => location.assign(pathTo(racePath(await save())));
  const hasTasks = draft.labels.length > 0 && draft.jumps.length > 0;
  const button = (label: string, act: () => void, look?: string): VNode => (
    <button class={look} aria-disabled={isFaulty || busy} onClick={() => isFaulty || act()}>
      {label}
    </button>
  );

  return (
    <Card title={t('designer-finish')}>
      <Field
        label={t('designer-name')}
        maxLength={LIMITS.boardName}
        value={draft.name ?? ''}
        onChange={(name) => edit({ name })}
      />
      {session && (
        <div class="row even">
          {button(t('designer-race'), () => run(race), hasTasks ? 'primary' : undefined)}
          {button(t('designer-play-it'), () => run(play), draft.labels.length > 0 ? undefined : 'primary')}
        </div>
      )}
      <div class="row even">
        {session && button(t('designer-save'), () => run(save))}
        {button(t('designer-print'), () => print())}
      </div>
      <div class="row">
        {!isFaulty && (
          <PictureButton
            board={() => drawSvg(draft, { title: draft.name }).svg}
            name={draft.name}
            look="plain"
          />
        )}
        {saved && (
          <ActionButton
            label={t('designer-sheet')}
            look="plain"
            onPress={() => boards.downloadSheet(saved)}
          />
        )}
      </div>
      {isFaulty && <p class="quiet">{t('designer-faulty')}</p>}
      <Trouble error={error} />
      {saved && (
        <div ref={notice} class="notice good" role="status">
          <p>{t(earlier ? 'designer-saved-beside' : 'designer-saved')}</p>
          {earlier && (
            <ActionButton
              label={t('designer-delete-earlier')}
              look="small"
              question={deleteQuestion(earlier)}
              onPress={() => boards.remove(earlier.id)}
            />
          )}
        </div>
      )}
      {!session && <hr />}
      {!session && <NameForm verb={t('designer-sign-up')} onSignedIn={onSignedIn} />}
    </Card>
  );
}
