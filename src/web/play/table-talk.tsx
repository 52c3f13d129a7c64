import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { about, answer, api } from '../api/client.js';
import type { Game, Schemas } from '../api/types.js';
import { Field, Form } from '../ui/fields.js';
import { useLoad } from '../ui/loading.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { inOurWords } from '../ui/trouble.js';
import { usePulse } from '../ui/use-pulse.js';
import { nameAt } from '../ui/words.js';
import type { Table } from './table.js';

type Message = Schemas['Message'];

const MESSAGE_LENGTH = 500;
const FIRST_SHOWN = 5;
/** The game's stream does not tell of messages. */
const POLL_MS = 5000;

/** For the host and those who have accepted, when there is someone elsewhere to talk to. */
export function TableTalk({ game, token, hostToken }: Table): VNode | null {
  const isSeated = game.yourSeats.some((seat) => game.seats[seat].status !== 'invited');
  const speaker = isSeated ? token : hostToken;
  const hasCompany =
    !hostToken ||
    game.seats.some(({ seat, kind }) => kind !== 'bot' && kind !== 'open' && !game.yourSeats.includes(seat));
  // A message goes when its author is erased, so a change of names starts the reading afresh.
  const names = JSON.stringify([game.hostId, game.seats.map(({ name }) => name)]);
  return speaker && hasCompany ? <Conversation game={game} token={speaker} names={names} /> : null;
}

function Conversation({ game, token, names }: { game: Game; token: string; names: string }): VNode {
  const { messages, reload } = useMessages(game.id, token, names);
  const [showsAll, setShowsAll] = useState(false);
  const [text, setText] = useState('');
  const shown = showsAll ? messages : messages.slice(-FIRST_SHOWN);

  async function send(): Promise<void> {
    await answer(
      api.POST('/games/{id}/messages', { ...about(game.id, token), body: { text: text.trim() } }),
    ).catch(inOurWords({ 'quota-exceeded': t('chatter-enough') }));
    setText('');
    reload();
  }

  return (
    <Card title={t('chatter-title')}>
      {shown.length < messages.length && (
        <button class="plain" onClick={() => setShowsAll(true)}>
          {t('chatter-earlier')}
        </button>
      )}
      <ol class="talk" aria-live="polite">
        {shown.map((message) => (
          <li key={message.id}>
            <bdi class="strong">{message.seat === null ? t('chatter-host') : nameAt(game, message.seat)}</bdi>{' '}
            <small>{t('ui-day-and-time', { time: message.postedAt })}</small>
            <p dir="auto">{message.text}</p>
          </li>
        ))}
      </ol>
      <Form verb={t('chatter-send')} inline onSubmit={send}>
        <Field
          label={t('chatter-say')}
          pointer="/text"
          required
          maxLength={MESSAGE_LENGTH}
          value={text}
          onChange={setText}
        />
      </Form>
    </Card>
  );
}

/** Asks only for what is new. While there is no connection, what was read stays. */
function useMessages(id: string, token: string, names: string): { messages: Message[]; reload: () => void } {
  const known = useRef({ names, messages: [] as Message[] });

  async function readOn(messages: Message[]): Promise<Message[]> {
    const { params, headers } = about(id, token);
    const query = { after: messages.at(-1)?.id };
    const { items, next } = await answer(
      api.GET('/games/{id}/messages', { params: { ...params, query }, headers }),
    );
    return next === null ? [...messages, ...items] : readOn([...messages, ...items]);
  }

  const { value, stale, retry } = useLoad(
    async () => ({
      names,
      messages: await readOn(known.current.names === names ? known.current.messages : []),
    }),
    [names, usePulse(POLL_MS)],
  );
  if (value && !stale) known.current = value;
  return { messages: known.current.messages, reload: retry };
}
