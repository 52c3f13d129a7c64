import type { VNode } from 'preact';
import { about, answer, api, bearer } from '../api/client.js';
import type { Board } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { BoardChoice } from '../home/board-choice.js';
import { loadBoards } from '../home/new-game.js';
import { Choice, Field, Form, Tick } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { useFields } from '../ui/use-fields.js';
import { RACE_NAME_LENGTH, type Race } from './race.js';
import { sendOnce } from './send-once.js';
import { TimeField } from './time-field.js';

const GATES = ['honour', 'approval', 'answer', 'none'] as const;
const PASSES = [0, 1, 2, 3, 5, 10];

export function NewRace({ session, boardId }: { session: Session; boardId: string | null }): VNode {
  const boards = useLoad(() => loadBoards(session, boardId));
  return (
    <div class="card new-game">
      <Page title={t('race-host-new')}>
        {boards.value ? (
          <Setup token={session.token} boards={boards.value} boardId={boardId} />
        ) : (
          <Loading load={boards} />
        )}
      </Page>
    </div>
  );
}

function Setup(props: { token: string; boards: readonly Board[]; boardId: string | null }): VNode {
  const { token, boards } = props;
  const [form, bind, choose] = useFields({
    boardId: props.boardId,
    gate: null as Race['gate'] | null,
    name: '',
    passes: 0,
    ignoreAccents: false,
    exact: false,
    startsAt: null as string | null,
    endsAt: null as string | null,
  });
  const board =
    boards.find(({ id }) => id === form.boardId) ??
    boards.findLast(({ labels }) => labels.length > 0) ??
    boards[0];
  const hasAnswers = board.labels.some(({ answers }) => answers);
  const gate = form.gate ?? (hasAnswers ? 'answer' : 'honour');
  const rules = { overshoot: form.exact ? 'bounce' : 'win', turnsPerRound: null } as const;
  const length = useLoad(
    () => answer(api.POST('/boards/{id}/analysis', { ...about(board.id, token), body: { rules } })),
    [board, form.exact],
  );
  const meanTasks = length.stale ? null : length.value?.meanTasks;

  async function create(): Promise<void> {
    const { passes, ignoreAccents, startsAt, endsAt } = form;
    const body = {
      name: form.name.trim(),
      boardId: board.id,
      gate,
      rules,
      passes,
      ignoreAccents,
      startsAt,
      endsAt,
    };
    const { id } = await sendOnce('race', body, (header) =>
      api.POST('/races', { params: { header }, headers: bearer(token), body }),
    ).catch(signOutIfUnknown);
    location.replace(pathTo(`/host/${id}`));
  }

  return (
    <Form verb={t('race-host-create')} primary onSubmit={create}>
      <BoardChoice boards={boards} board={board} onChange={(boardId) => choose({ boardId })} />
      {board.labels.length === 0 ? (
        <p class="notice">
          {t('race-host-no-tasks')} <a href={pathTo('/design')}>{t('race-host-add-tasks')}</a>
        </p>
      ) : (
        <Notice
          look="strong"
          text={meanTasks ? t('race-host-mean', { count: Math.max(1, Math.round(meanTasks)) }) : ''}
        />
      )}
      <fieldset>
        <legend>{t('race-host-purpose')}</legend>
        {GATES.map((one) => (
          <label class="tick">
            <input type="radio" name="gate" checked={one === gate} onInput={() => choose({ gate: one })} />
            <span>
              {t('race-host-gate', { gate: one })} <small>{t('race-host-gate-hint', { gate: one })}</small>
            </span>
          </label>
        ))}
      </fieldset>
      {gate === 'answer' && board.labels.length > 0 && !hasAnswers && (
        <Notice text={t('race-host-no-answers')} />
      )}
      <Field
        label={t('race-host-name')}
        pointer="/name"
        required
        maxLength={RACE_NAME_LENGTH}
        {...bind('name')}
      />
      <Fold title={t('race-host-more')}>
        <div class="pair">
          <TimeField name="startsAt" {...bind('startsAt')} />
          <TimeField name="endsAt" {...bind('endsAt')} />
        </div>
        <Choice
          label={t('race-host-passes')}
          options={PASSES.map((count) => [count, String(count)])}
          {...bind('passes')}
        />
        <Tick label={t('race-host-exact')} hint={t('race-host-exact-hint')} {...bind('exact')} />
        {gate === 'answer' && <Tick label={t('race-host-accents')} {...bind('ignoreAccents')} />}
      </Fold>
    </Form>
  );
}
