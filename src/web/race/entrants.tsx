import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, bearer } from '../api/client.js';
import { serverMail } from '../api/server-mail.js';
import { ActionButton } from '../ui/action-button.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { LanguageChoice } from '../ui/language-choice.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { language, t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { useFields } from '../ui/use-fields.js';
import { Drawer, LinkAndCode, Proof } from './parts.js';
import { aboutEntrant, nameOf, readSubmissions, type Desk, type Entrant } from './race.js';
import { sendOnce } from './send-once.js';
import { StandingLine } from './standings.js';

/** A longer list gets a field to search it by. */
const EASILY_SCANNED = 12;
const MOST_SHOWN = 60;

/** The host's list. While the race runs it is by name, so that no line moves from under a finger. */
export function Entrants({ desk, entrants }: { desk: Desk; entrants: readonly Entrant[] }): VNode {
  const [search, setSearch] = useState('');
  const isOver = desk.race.status === 'finished';
  const found = entrants.filter((entrant) =>
    nameOf(entrant).toLowerCase().includes(search.trim().toLowerCase()),
  );
  if (!isOver)
    found.sort(
      (one, other) =>
        nameOf(one).localeCompare(nameOf(other), undefined, { numeric: true }) ||
        one.id.localeCompare(other.id),
    );

  return (
    <Card title={t('race-page-entrants', { count: entrants.length })}>
      {!isOver && (
        <Drawer look="" title={t('race-host-add-title')}>
          <NewEntrant {...desk} />
        </Drawer>
      )}
      {(search || entrants.length > EASILY_SCANNED) && (
        <Field label={t('race-host-search')} value={search} onChange={setSearch} />
      )}
      <div>
        {found.slice(0, MOST_SHOWN).map((entrant) => (
          <Drawer key={entrant.id} look="entrant-row" title={<Summary {...entrant} />}>
            <Details desk={desk} entrant={entrant} />
          </Drawer>
        ))}
      </div>
      {found.length > MOST_SHOWN && (
        <p class="quiet">{t('race-page-more', { count: found.length - MOST_SHOWN })}</p>
      )}
    </Card>
  );
}

function Summary(entrant: Entrant): VNode {
  const { id, mailStatus, task } = entrant;
  const hasTrouble = mailStatus && mailStatus !== 'pending' && mailStatus !== 'sent';
  return (
    <>
      <StandingLine {...entrant} entrantId={id} />
      {Boolean(task?.wrongAnswers) && (
        <span class="tag">{t('race-host-stuck', { count: task?.wrongAnswers ?? 0 })}</span>
      )}
      {hasTrouble && <span class="fault">{t(`host-news-${mailStatus}`, { name: nameOf(entrant) })}</span>}
    </>
  );
}

function NewEntrant({ race, token, refresh }: Desk): VNode {
  const [typed, bind, change] = useFields({ name: '', email: '', language });
  const [added, setAdded] = useState<Entrant | null>(null);

  async function add(): Promise<void> {
    const body = { ...typed, name: typed.name.trim(), email: typed.email.trim() || undefined };
    const entrant = await sendOnce('entrant', [race.id, body], (header) =>
      api.POST('/races/{id}/entrants', {
        params: { path: { id: race.id }, header },
        headers: bearer(token),
        body,
      }),
    );
    setAdded(entrant);
    change({ name: '', email: '' });
    await refresh();
  }

  return (
    <>
      <Form verb={t('race-host-add')} onSubmit={add}>
        <div class="pair">
          <Field label={t('ui-name')} pointer="/name" required maxLength={NAME_LENGTH} {...bind('name')} />
          {serverMail.sends && (
            <Field label={t('race-host-email')} type="email" pointer="/email" {...bind('email')} />
          )}
          <LanguageChoice {...bind('language')} />
        </div>
      </Form>
      {added && (
        <Notice
          look="notice good"
          text={t('race-host-added', { name: nameOf(added), byMail: Boolean(added.email) })}
          alert
        />
      )}
      {added && !added.email && <OwnLink {...added} />}
    </>
  );
}

function OwnLink(entrant: Entrant): VNode | null {
  const label = t('race-host-link-of', { name: nameOf(entrant) });
  return entrant.playUrl ? <LinkAndCode label={label} url={entrant.playUrl} /> : null;
}

function Details({ desk: { race, token, refresh }, entrant }: { desk: Desk; entrant: Entrant }): VNode {
  const { id, gameId, task, tasksDone, email } = entrant;
  const [name, setName] = useState(entrant.name ?? '');
  const tries = useLoad(
    () => readSubmissions(race.id, token, { entrantId: id }),
    [entrant.nextTurn, tasksDone, task?.status, task?.wrongAnswers],
  );
  const path = '/races/{id}/entrants/{entrantId}';
  const request = aboutEntrant(race.id, id, token);
  const close = (turn: number): Promise<unknown> =>
    answer(
      api.POST('/games/{id}/task', {
        params: { path: { id: gameId } },
        headers: bearer(token),
        body: { close: true, turn },
      }),
    ).finally(() => void refresh());

  return (
    <>
      {task && task.gate !== 'none' && race.status === 'active' && (
        <div class="notice">
          <p>{t('race-host-open-task', { cell: task.cell, text: task.text })}</p>
          <ActionButton
            key={task.turn}
            label={t('race-host-close')}
            question={t('race-host-close-question', { name: nameOf(entrant) })}
            onPress={() => close(task.turn)}
          />
        </div>
      )}
      <p class="quiet">
        {t('race-host-tasks-done', { count: tasksDone })} {email}
      </p>
      {!tries.value && <Loading load={tries} />}
      <ol class="tries">
        {tries.value?.map((one) => (
          <li key={one.id}>
            <bdi>{one.task}</bdi> <span class="tag">{t('race-host-try', { status: one.status })}</span>
            <Proof {...one} />
            {one.note && <p class="quiet">{t('race-host-try-note', { note: one.note })}</p>}
          </li>
        ))}
      </ol>
      {entrant.name !== null && (
        <>
          <Drawer look="" title={t('race-host-show-link')}>
            <OwnLink {...entrant} />
          </Drawer>
          <Form
            verb={t('race-host-rename')}
            inline
            onSubmit={() =>
              answer(api.PATCH(path, { ...request, body: { name: name.trim() } })).then(refresh)
            }
          >
            <Field
              label={t('race-host-new-name')}
              pointer="/name"
              required
              maxLength={NAME_LENGTH}
              value={name}
              onChange={setName}
            />
          </Form>
          <ActionButton
            label={t('ui-remove')}
            look="plain danger"
            question={t('race-host-remove-question', { name: entrant.name })}
            onPress={() => answer(api.DELETE(path, request)).then(refresh)}
          />
        </>
      )}
    </>
  );
}
