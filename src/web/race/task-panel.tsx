import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { api, bearer, refusedAs, Refused } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { pause } from '../browser/motion.js';
import { recall, remember } from '../browser/storage.js';
import { ActionButton } from '../ui/action-button.js';
import { Field, Form } from '../ui/fields.js';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/say.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { Proof } from './parts.js';
import type { Desk, Submission, Task } from './race.js';
import { sendOnce } from './send-once.js';

const PROOF_LENGTH = 2000;
const ANSWER_LENGTH = 200;
/** How long the server makes an entrant wait after a wrong answer. */
const WAIT_MS = 3000;

interface Props {
  readonly desk: Desk;
  readonly gameId: string;
  readonly task: Task;
  readonly lastTry: Submission | undefined;
}

type Try = Omit<Schemas['SubmitTask'], 'turn'>;

/** The open task, and the way to close it. What is typed stays on the device until the task is closed. */
export function TaskPanel({ desk: { token, refresh }, gameId, task, lastTry }: Props): VNode {
  const { turn, gate, status, wrongAnswers, passesLeft } = task;
  const kept = recall<{ turn: number; text: string; url: string }>(`task:${gameId}`);
  const [draft, setDraft] = useState(kept?.turn === turn ? kept : { turn, text: '', url: '' });
  const id = useId();
  // The panel goes only when its task is closed, whoever closed it: a reload runs no clean-up.
  useEffect(() => () => void remember(`task:${gameId}`, null), []);
  const type = (changes: Partial<typeof draft>): void => {
    remember(`task:${gameId}`, { ...draft, ...changes });
    setDraft({ ...draft, ...changes });
  };

  async function send(content: Try, mayWait = true): Promise<void> {
    const body = { ...content, turn };
    try {
      // The same words after a verdict are a new try.
      await sendOnce('task', [gameId, body, wrongAnswers, lastTry?.id], (header) =>
        api.POST('/games/{id}/task', {
          params: { path: { id: gameId }, header },
          headers: bearer(token),
          body,
        }),
      );
    } catch (error) {
      if (mayWait && error instanceof Refused && error.problem.reason === 'answer-too-soon')
        return pause(WAIT_MS).then(() => send(content, false));
      // These mean that a team-mate or the host got there first, and the refresh will show how.
      if (!refusedAs(error, 'task-not-open', 'task-pending', 'stale-turn', 'game-over')) throw error;
    }
    await refresh();
  }

  const proof = (): Try => ({ text: draft.text.trim() || undefined, url: draft.url.trim() || undefined });
  const text = (
    <p class="task" dir="auto">
      {task.text}
    </p>
  );
  if (status === 'pending')
    return (
      <>
        {text}
        <Notice text={t('race-page-pending')} alert />
        {lastTry && <Proof {...lastTry} />}
      </>
    );

  return (
    <>
      {text}
      {status === 'rejected' && (
        <Notice look="notice bad" text={`${t('race-page-rejected')} ${task.note ?? ''}`} alert />
      )}
      {wrongAnswers > 0 && (
        <Notice
          key={wrongAnswers}
          look="notice bad"
          text={
            task.answer === null
              ? t('race-page-wrong', { tries: wrongAnswers })
              : t('race-page-revealed', { answer: task.answer })
          }
          alert
        />
      )}
      {gate !== 'answer' ? (
        <Form verb={t('race-page-send', { gate })} primary onSubmit={() => send(proof())}>
          <div class="field">
            <label for={id}>{t('race-page-proof', { gate })}</label>
            <textarea
              id={id}
              dir="auto"
              rows={2}
              maxLength={PROOF_LENGTH}
              value={draft.text}
              onInput={({ currentTarget }) => type({ text: currentTarget.value })}
            />
          </div>
          <Field
            label={t('race-page-proof-link')}
            pointer="/url"
            advice={() => t('race-page-proof-link-advice')}
            placeholder="https://"
            value={draft.url}
            onChange={(url) => type({ url })}
          />
        </Form>
      ) : task.choices ? (
        <Choices choices={task.choices} onPick={(answer) => send({ answer })} />
      ) : (
        <Form verb={t('race-page-send', { gate })} primary onSubmit={() => send({ answer: draft.text })}>
          <Field
            label={t('race-page-answer')}
            pointer="/answer"
            maxLength={ANSWER_LENGTH}
            required
            value={draft.text}
            onChange={(text) => type({ text })}
          />
        </Form>
      )}
      {passesLeft > 0 && (
        <ActionButton
          label={t('race-page-pass')}
          look="plain"
          question={t('race-page-pass-question', { count: passesLeft })}
          onPress={() => send({ pass: true })}
        />
      )}
    </>
  );
}

function Choices(props: { choices: readonly string[]; onPick: (choice: string) => Promise<void> }): VNode {
  const { busy, error, run } = useAction();
  const [picked, setPicked] = useState<string | null>(null);
  function pick(choice: string, { detail: taps }: MouseEvent): void {
    // A second tap that was meant for Roll must not answer the question that it brought.
    if (busy || taps > 1) return;
    setPicked(choice);
    run(() => props.onPick(choice));
  }
  return (
    <>
      <div class="pair">
        {props.choices.map((choice) => (
          <button
            dir="auto"
            aria-disabled={busy && choice !== picked}
            onClick={(event) => pick(choice, event)}
          >
            {choice}
          </button>
        ))}
      </div>
      <Trouble error={error} />
    </>
  );
}
