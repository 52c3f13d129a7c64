import type { VNode } from 'preact';
import { ChatChannels } from '../account/chat-channels.js';
import { about, answer, api } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import { currentSession, signOutIfUnknown } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { Entrants } from './entrants.js';
import { LivePage } from './live-page.js';
import { Drawer, LinkAndCode } from './parts.js';
import { Queue } from './queue.js';
import { changeRace, readRace, readSubmissions, timeOf, titleOf } from './race.js';
import type { Desk, Entrant, Race, Submission } from './race.js';
import { Results } from './results.js';
import { Corrections, NameAndTimes } from './settings.js';
import { BRISK_MS, useFeed } from './use-feed.js';

export function HostPage({ id }: { id: string }): VNode {
  const token = currentSession()?.token ?? '';
  const live = useFeed(() => read(id, token).catch(token ? signOutIfUnknown : null), BRISK_MS);
  return (
    <LivePage live={live} gone={t('race-page-gone-host')} wayOn={[t('home-sign-in'), '/account']}>
      {({ race, entrants, pending }) => {
        const desk = { race, token, refresh: live.refresh };
        const isOver = race.status === 'finished';
        return (
          <Page title={titleOf(race)} flag={pending.length > 0 ? String(pending.length) : null}>
            <div class="host-desk">
              <div class="stack">
                <Controls {...desk} />
                {race.gate === 'approval' && race.status === 'active' && (
                  <Queue desk={desk} pending={pending} />
                )}
              </div>
              {isOver ? <Results {...desk} /> : <Settings {...desk} />}
              <Entrants desk={desk} entrants={entrants} />
            </div>
          </Page>
        );
      }}
    </LivePage>
  );
}

async function read(
  id: string,
  token: string,
): Promise<{ race: Race; entrants: Entrant[]; pending: Submission[] }> {
  const [race, { items }, pending] = await Promise.all([
    readRace(id, token),
    answer(api.GET('/races/{id}/entrants', about(id, token))),
    readSubmissions(id, token, { status: 'pending' }),
  ]);
  return { race, entrants: items, pending };
}

function Controls(desk: Desk): VNode {
  const { race, token, refresh } = desk;
  const { id, status, joinCode, joinOpen } = race;
  const move = (to: 'start' | 'end'): Promise<void> =>
    answer(api.POST(`/races/{id}/${to}`, about(id, token))).then(refresh);
  return (
    <Card title={t('race-page-status', { status })}>
      {timeOf(race) && <p>{timeOf(race)}</p>}
      {status !== 'finished' && (
        <p class="join-code">
          {joinOpen ? t('race-host-code') : t('race-page-joining-closed')} {joinOpen && <b>{joinCode}</b>}
        </p>
      )}
      <div class="pair">
        {status === 'waiting' && (
          <ActionButton label={t('race-page-start')} look="primary" onPress={() => move('start')} />
        )}
        <a class="button" href={pathTo(`/screen/${id}`)} target="_blank">
          {t('race-host-screen')}
        </a>
        {status !== 'finished' && (
          <ActionButton
            label={t('race-host-end', { started: status === 'active' })}
            look="danger"
            question={t('race-host-end-question')}
            onPress={() => move('end')}
          />
        )}
      </div>
    </Card>
  );
}

function Settings(desk: Desk): VNode {
  const { id, status, gate, joinOpen, joinUrl = '', moderatorUrl = '' } = desk.race;
  const replace = (secret: 'joinCode' | 'moderatorToken'): VNode => (
    <ActionButton
      label={t('race-host-replace', { secret })}
      look="plain danger"
      question={t('race-host-replace-question', { secret })}
      onPress={() => changeRace(desk, { replace: [secret] })}
    />
  );
  return (
    <div class="stack">
      <Drawer title={t('race-host-joining')} open={status === 'waiting'}>
        {joinOpen && <LinkAndCode label={t('race-host-join-link')} url={joinUrl} />}
        <ActionButton
          label={t('race-host-toggle-joining', { open: joinOpen })}
          onPress={() => changeRace(desk, { joinOpen: !joinOpen })}
        />
        {replace('joinCode')}
      </Drawer>
      {gate === 'approval' && (
        <Drawer title={t('race-host-moderators')}>
          <p class="quiet">{t('race-host-moderators-about')}</p>
          <LinkAndCode label={t('race-host-moderator-link')} url={moderatorUrl} />
          {replace('moderatorToken')}
        </Drawer>
      )}
      <Drawer title={t('race-host-name-and-times')}>
        <NameAndTimes {...desk} />
      </Drawer>
      <Drawer title={t('race-host-correct')}>
        <Corrections {...desk} />
      </Drawer>
      <Drawer title={t('account-chat')}>
        <ChatChannels token={desk.token} raceId={id} />
      </Drawer>
      {status === 'active' && (
        <Drawer title={t('race-host-results-so-far')}>
          <Results {...desk} />
        </Drawer>
      )}
    </div>
  );
}
