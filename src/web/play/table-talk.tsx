import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { answer, api, bearer, refusedAs } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { randomKey } from '../browser/random.js';
import { ActionButton } from '../ui/action-button.js';
import { Choice, Field, Form } from '../ui/fields.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { inOurWords } from '../ui/trouble.js';
import { usePolled } from '../ui/use-polled.js';
import { nameAt } from '../ui/words.js';
import type { Table } from './table.js';

type Message = Schemas['Message'];

const MESSAGE_LENGTH = 500;
const FIRST_SHOWN = 5;
/** The game's stream does not tell of messages. */
const POLL_MS = 5000;

/** For the host and those who have accepted, when there is someone elsewhere to talk to. */
export function TableTalk(table: Table): VNode | null {
  const { game, token, hostToken } = table;
  const isSeated = game.yourSeats.some((seat) => game.seats[seat].status !== 'invited');
  const speaker = isSeated ? token : hostToken;
  const hasCompany =
    !hostToken ||
    game.seats.some(({ seat, kind }) => kind !== 'bot' && kind !== 'open' && !game.yourSeats.includes(seat));
  return speaker && hasCompany ? <Conversation {...table} token={speaker} /> : null;
}

function Conversation({ game, token, hostToken }: Table): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const { messages, hasEarlier, reload } = useMessages(game.id, token, showsAll);
  // The key changes only with the text, so pressing Send again after a lost answer posts once.
  const [draft, setDraft] = useState({ text: '', key: '' });
  const write = (text: string): void => setDraft({ text, key: randomKey() });
  const [chosen, choose] = useState<number>();
  const writers = game.yourSeats.filter((seat) => game.seats[seat].status !== 'invited');
  const writer = writers.find((seat) => seat === chosen) ?? writers.at(0);

  async function send(): Promise<void> {
    const params = { path: { id: game.id }, header: { 'Idempotency-Key': draft.key } };
    await answer(
      api.POST('/games/{id}/messages', {
        params,
        headers: bearer(token),
        body: { text: draft.text.trim(), seat: writer },
      }),
    ).catch(inOurWords({ 'quota-exceeded': t('chatter-enough') }));
    write('');
    reload();
  }

  async function remove({ id }: Message): Promise<void> {
    const request = {
      params: { path: { id: game.id, messageId: String(id) } },
      headers: bearer(hostToken ?? token),
    };
    await answer(api.DELETE('/games/{id}/messages/{messageId}', request)).catch((error: unknown) => {
      if (!refusedAs(error, 'not-found')) throw error;
    });
    reload();
  }

  return (
    <Card title={t('chatter-title')}>
      {hasEarlier && (
        <button class="plain" onClick={() => setShowsAll(true)}>
          {t('chatter-earlier')}
        </button>
      )}
      <ol class="talk" aria-live="polite">
        {messages.map((message) => {
          const { id, seat, text, postedAt } = message;
          return (
            <li key={id}>
              <div>
                <bdi class="strong">{seat === null ? t('chatter-host') : nameAt(game, seat)}</bdi>{' '}
                <small>{t('ui-day-and-time', { time: postedAt })}</small>
                <p dir="auto">{text}</p>
              </div>
              {(hostToken || game.yourSeats.some((own) => own === seat)) && (
                <ActionButton
                  label={t('chatter-delete')}
                  look="plain danger"
                  question={t('chatter-delete-question', { text })}
                  onPress={() => remove(message)}
                />
              )}
            </li>
          );
        })}
      </ol>
      {writers.length > 1 && (
        <Choice
          label={t('chatter-who')}
          value={writer ?? 0}
          options={writers.map((seat) => [seat, nameAt(game, seat)])}
          onChange={choose}
        />
      )}
      <Form verb={t('chatter-send')} inline onSubmit={send}>
        <Field
          label={t('chatter-say')}
          pointer="/text"
          required
          maxLength={MESSAGE_LENGTH}
          value={draft.text}
          onChange={write}
        />
      </Form>
    </Card>
  );
}

/** Reads all that is shown again each time, since any of it may be deleted. */
function useMessages(
  id: string,
  token: string | null,
  showsAll: boolean,
): { messages: Message[]; hasEarlier: boolean; reload: () => void } {
  const shown = useRef({ after: 0, messages: [] as Message[] });

  async function readAfter(after: number): Promise<Message[]> {
    const request = { params: { path: { id }, query: { after } }, headers: bearer(token) };
    const { items, next } = await answer(api.GET('/games/{id}/messages', request));
    return next === null ? items : [...items, ...(await readAfter(next))];
  }

  const { value, retry } = usePolled(POLL_MS, async () => {
    if (showsAll) return { after: 0, messages: await readAfter(0) };
    const { after } = shown.current;
    const messages = await readAfter(after);
    return { after: messages.at(-FIRST_SHOWN - 1)?.id ?? after, messages: messages.slice(-FIRST_SHOWN) };
  }, [showsAll]);
  if (value) shown.current = value;
  return { messages: shown.current.messages, hasEarlier: shown.current.after > 0, reload: retry };
}
