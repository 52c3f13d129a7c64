import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { about, answer, api, sayFault } from '../api/client.js';
import type { Board } from '../api/types.js';
import { Choice, Field, Form } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/say.js';
import { useFields } from '../ui/use-fields.js';
import { changeRace, RACE_NAME_LENGTH, tasksOf, type Desk } from './race.js';
import { TimeField } from './time-field.js';

export function NameAndTimes(desk: Desk): VNode {
  const { race } = desk;
  const [{ name, startsAt, endsAt }, bind] = useFields({
    name: race.name ?? '',
    startsAt: race.startsAt,
    endsAt: race.endsAt,
  });
  const isWaiting = race.status === 'waiting';
  const body = { name: name.trim(), endsAt, ...(isWaiting && { startsAt }) };
  return (
    <SavedForm desk={desk} body={body}>
      <Field
        label={t('race-host-name')}
        pointer="/name"
        required
        maxLength={RACE_NAME_LENGTH}
        {...bind('name')}
      />
      {isWaiting && <TimeField name="startsAt" {...bind('startsAt')} />}
      <TimeField name="endsAt" {...bind('endsAt')} />
    </SavedForm>
  );
}

export function Corrections(desk: Desk): VNode {
  const load = useLoad(() => answer(api.GET('/boards/{id}', about(desk.race.boardId, desk.token))));
  const [cell, setCell] = useState(0);
  if (!load.value) return <Loading load={load} />;
  const tasks = tasksOf(load.value, desk.race);
  const task = tasks.find((one) => one.cell === cell) ?? tasks.at(0);
  if (!task) return <p class="quiet">{t('race-host-no-tasks')}</p>;
  return (
    <>
      <p class="quiet">{t('race-host-correct-about')}</p>
      <Choice
        label={t('race-host-which-task')}
        value={task.cell}
        options={tasks.map(({ cell, text }) => [cell, t('race-host-open-task', { cell, text })])}
        onChange={setCell}
      />
      <Correction key={task.cell} desk={desk} task={task} />
    </>
  );
}

function Correction({ desk, task }: { desk: Desk; task: Board['labels'][number] }): VNode {
  const [{ text, answers, choices }, bind] = useFields({
    text: task.text,
    answers: task.answers?.join(' | ') ?? '',
    choices: task.choices?.join(' | ') ?? '',
  });
  const listOf = (typed: string): string[] | undefined =>
    typed.trim() ? typed.split('|').flatMap((item) => item.trim() || []) : undefined;
  const correction = {
    cell: task.cell,
    text: text.trim(),
    answers: listOf(answers),
    choices: listOf(choices),
  };
  const field = (name: 'text' | 'answers' | 'choices'): VNode => (
    <Field
      label={t('race-host-task-field', { name })}
      pointer={`/corrections/0/${name}`}
      advice={sayFault}
      required={Boolean(task[name])}
      {...bind(name)}
    />
  );
  return (
    <SavedForm desk={desk} body={{ corrections: [correction] }}>
      {field('text')}
      {desk.race.gate === 'answer' && [field('answers'), field('choices')]}
    </SavedForm>
  );
}

interface Props {
  readonly desk: Desk;
  readonly body: Parameters<typeof changeRace>[1];
  readonly children: ComponentChildren;
}

/** Changes the race, and says so until something more is typed. */
function SavedForm({ desk, body, children }: Props): VNode {
  const [saved, setSaved] = useState('');
  const save = (): Promise<void> => changeRace(desk, body).then(() => setSaved(JSON.stringify(body)));
  return (
    <Form verb={t('race-host-save')} onSubmit={save}>
      {children}
      {saved === JSON.stringify(body) && <Notice look="notice good" text={t('race-host-saved')} alert />}
    </Form>
  );
}
