import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { about, answer, api, refusedAs } from '../api/client.js';
import { ActionButton } from '../ui/action-button.js';
import { Field } from '../ui/fields.js';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { Proof } from './parts.js';
import { nameOf, type Desk, type Submission } from './race.js';

const MOST_SHOWN = 20;
const NOTE_LENGTH = 500;

/** What waits for a verdict, oldest first. */
export function Queue({ desk, pending }: { desk: Desk; pending: readonly Submission[] }): VNode {
  const [news, setNews] = useState<string | null>(null);

  async function review(submission: Submission, approved: boolean, note: string): Promise<void> {
    const name = nameOf(submission);
    const request = api.POST('/races/{id}/submissions/{submissionId}/review', {
      ...about(desk.race.id, desk.token),
      params: { path: { id: desk.race.id, submissionId: submission.id } },
      body: { approved, note: note.trim() || undefined },
    });
    try {
      await answer(request);
      setNews(t('race-host-reviewed', { name, approved }));
    } catch (error) {
      if (!refusedAs(error, 'already-reviewed')) throw error;
      setNews(t('race-host-reviewed-already', { name }));
    }
    await desk.refresh();
  }

  return (
    <Card title={t('race-host-queue', { count: pending.length })}>
      <Notice look="quiet" text={news ?? t('race-host-queue-about')} />
      {pending.slice(0, MOST_SHOWN).map((submission) => (
        <Review key={submission.id} submission={submission} onReview={review} />
      ))}
    </Card>
  );
}

interface Props {
  readonly submission: Submission;
  readonly onReview: (submission: Submission, approved: boolean, note: string) => Promise<void>;
}

function Review({ submission, onReview }: Props): VNode {
  const [note, setNote] = useState('');
  const title = t('race-host-sent', { name: nameOf(submission), cell: submission.cell });
  return (
    <div class="review stack" role="group" aria-label={title}>
      <div class="heading">
        <h3>{title}</h3>
        <small>{t('ui-day-and-time', { time: submission.submittedAt })}</small>
      </div>
      <p dir="auto">{submission.task}</p>
      <Proof {...submission} />
      <Field label={t('race-host-note')} maxLength={NOTE_LENGTH} value={note} onChange={setNote} />
      <div class="row even">
        <ActionButton
          label={t('race-host-reject')}
          look="danger"
          onPress={() => onReview(submission, false, note)}
        />
        <ActionButton
          label={t('race-host-approve')}
          look="primary"
          onPress={() => onReview(submission, true, note)}
        />
      </div>
    </div>
  );
}
