import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { about, answer, api, bearer } from '../api/client.js';
import type { Board, Schemas } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { keepLinks } from '../browser/saved-games.js';
import { randomKey } from '../browser/random.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { Choice, Field, Form, NAME_LENGTH, Tick } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Card } from '../ui/sections.js';
import { duration } from '../../words/index.js';
import { BoardChoice } from './board-choice.js';
import { RuleChoices, type Changes } from './rule-choices.js';
import { seatInput, seatRow, SeatRows } from './seat-rows.js';

type OnMiss = Schemas['Deadline']['onMiss'];

const DAY = 86_400;
const DEADLINES = [0, 60, 3600, DAY, 3 * DAY, 7 * DAY].map(
  (seconds) => [seconds, seconds ? duration(seconds) : 'No limit'] as const,
);
const ON_MISS: [OnMiss, string][] = [
  ['roll', 'Roll for them'],
  ['skip', 'Skip their turn'],
  ['forfeit', 'They are out'],
];

export function NewGame({ session }: { session: Session }): VNode {
  const boards = useLoad(() => loadBoards(session));
  return (
    <Card title="Start a game">
      {boards.value ? <Setup me={session} boards={boards.value} /> : <Loading load={boards} />}
    </Card>
  );
}

/** The built-in boards and the player's own, led by the one that `?board=` names, if there is such a board. */
async function loadBoards({ token }: Session): Promise<Board[]> {
  const id = new URLSearchParams(location.search).get('board');
  const [named, { items }] = await Promise.all([
    id ? answer(api.GET('/boards/{id}', about(id))).catch(() => null) : null,
    answer(api.GET('/boards', { headers: bearer(token) })).catch(signOutIfUnknown),
  ]);
  return named ? [named, ...items.filter((board) => board.id !== named.id)] : items;
}

function Setup({ me, boards }: { me: Session; boards: readonly Board[] }): VNode {
  const [rows, setRows] = useState([seatRow('me', me.name), seatRow('person')]);
  const [boardId, setBoardId] = useState(boards[0].id);
  const [changes, setChanges] = useState<Changes>({ rules: {}, dice: {} });
  const [chosenSeconds, setSeconds] = useState<number | null>(null);
  const [onMiss, setOnMiss] = useState<OnMiss>('roll');
  const [name, setName] = useState('');
  const [listed, setListed] = useState(true);
  const attempt = useRef({ body: '', key: '' });

  const board = boards.find(({ id }) => id === boardId) ?? boards[0];
  const seconds = chosenSeconds ?? (rows.some(({ email }) => email) ? DAY : 0);
  const hasOpenSeat = rows.some(({ kind }) => kind === 'open');

  async function start(): Promise<void> {
    const body: Schemas['CreateGame'] = {
      ...changes,
      boardId,
      seats: rows.map((row) => seatInput(row, me)),
      name: name.trim() || undefined,
      visibility: hasOpenSeat && listed ? 'public' : 'unlisted',
      deadline: seconds > 0 ? { seconds, onMiss } : undefined,
    };
    // Trying the same game again after a lost answer must not invite everyone twice.
    if (attempt.current.body !== JSON.stringify(body))
      attempt.current = { body: JSON.stringify(body), key: randomKey() };
    const params = { header: { 'Idempotency-Key': attempt.current.key } };
    const game = await answer(api.POST('/games', { params, headers: bearer(me.token), body }));
    keepLinks(game);
    addEventListener('pagehide', () => (attempt.current.body = ''), { once: true });
    location.assign(pathTo(`/play/${game.id}`));
  }

  return (
    <Form verb="Start the game" primary onSubmit={start}>
      <SeatRows me={me} rows={rows} onChange={setRows} />
      {hasOpenSeat && (
        <Tick
          label="List this game for anyone to join"
          hint="Otherwise only people with the link can."
          value={listed}
          onChange={setListed}
        />
      )}
      <hr />
      <BoardChoice boards={boards} board={board} onChange={setBoardId} />
      <hr />
      <RuleChoices board={board} changes={changes} onChange={setChanges} />
      <hr />
      <div class="pair">
        <Choice label="Time for each turn" value={seconds} options={DEADLINES} onChange={setSeconds} />
        {seconds > 0 && (
          <Choice label="If someone runs out" value={onMiss} options={ON_MISS} onChange={setOnMiss} />
        )}
      </div>
      <Field label="A name for the game (optional)" maxLength={NAME_LENGTH} value={name} onChange={setName} />
    </Form>
  );
}
