import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { allBoards } from '../api/boards.js';
import { about, answer, api, bearer, faultsOf } from '../api/client.js';
import type { Board, Game, Schemas } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { keepGuests } from '../browser/saved-games.js';
import { randomKey } from '../browser/random.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { Field, Form, NAME_LENGTH, Tick } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Card } from '../ui/sections.js';
import { inOurWords } from '../ui/trouble.js';
import { BoardChoice } from './board-choice.js';
import { ClockChoices, DAY, deviceTimeZone, type Clock } from './clock-choices.js';
import { ONE_AT_A_TIME, PaceChoice, usePace } from './pace.js';
import { RuleChoices, type Changes } from './rule-choices.js';
import { seatInput, seatRow, SeatRows } from './seat-rows.js';

const NEEDS_OWN_ADDRESS =
  'To invite by mail on this server, first confirm an address of your own under “Your account”. Or leave the e-mail empty, and you get a link to hand on.';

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
  const [named, boards] = await Promise.all([
    id ? answer(api.GET('/boards/{id}', about(id))).catch(() => null) : null,
    allBoards(token).catch(signOutIfUnknown),
  ]);
  return named ? [named, ...boards.filter((board) => board.id !== named.id)] : boards;
}

function Setup({ me, boards }: { me: Session; boards: readonly Board[] }): VNode {
  const [rows, setRows] = useState([seatRow('me', me.name), seatRow('person')]);
  const [boardId, setBoardId] = useState(boards[0].id);
  const [changes, setChanges] = useState<Changes>({ rules: {}, dice: {} });
  const [chosenPace, setPace] = useState<number | null>(null);
  const [chosenClock, setClock] = useState<Partial<Clock>>({});
  const [name, setName] = useState('');
  const [listed, setListed] = useState(true);
  const create = useCreateGame(me);

  const board = boards.find(({ id }) => id === boardId) ?? boards[0];
  const byMail = rows.some(({ email }) => email);
  const pace = usePace({ board, changes, players: rows.length, byMail, chosen: chosenPace });
  const clock: Clock = { seconds: byMail ? DAY : 0, onMiss: 'roll', restDays: [], ...chosenClock };
  const hasOpenSeat = rows.some(({ kind }) => kind === 'open');

  async function start(): Promise<void> {
    const game = await create({
      boardId,
      rules: { ...changes.rules, turnsPerRound: (await pace.settled()) || null },
      dice: changes.dice,
      seats: rows.map((row) => seatInput(row, me)),
      name: name.trim() || undefined,
      visibility: hasOpenSeat && listed ? 'public' : 'unlisted',
      deadline: clock.seconds > 0 ? clock : undefined,
      timeZone: deviceTimeZone(),
    }).catch(inOurWords({ forbidden: NEEDS_OWN_ADDRESS }));
    keepGuests(
      game,
      rows.flatMap(({ here, email }, seat) => (here && !email ? [seat] : [])),
    );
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
      <PaceChoice pace={pace} onChange={setPace} />
      <ClockChoices
        clock={clock}
        inRounds={pace.value !== ONE_AT_A_TIME}
        onChange={(more) => setClock({ ...chosenClock, ...more })}
      />
      <Field
        label="A name for the game (optional)"
        pointer="/name"
        maxLength={NAME_LENGTH}
        value={name}
        onChange={setName}
      />
    </Form>
  );
}

/** Gives the function that makes a game. Trying the same one again after a lost answer does not invite everyone twice. */
function useCreateGame({ token }: Session): (body: Schemas['CreateGame']) => Promise<Game> {
  const attempt = useRef({ body: '', key: '' });

  return async function create(body): Promise<Game> {
    if (attempt.current.body !== JSON.stringify(body))
      attempt.current = { body: JSON.stringify(body), key: randomKey() };
    const params = { header: { 'Idempotency-Key': attempt.current.key } };
    try {
      const game = await answer(api.POST('/games', { params, headers: bearer(token), body }));
      // Someone who comes back to this form with the Back button means another game.
      addEventListener('pagehide', () => (attempt.current.body = ''), { once: true });
      return game;
    } catch (error) {
      // A browser may name a zone that the server does not know, and nothing in the form could mend that.
      if (faultsOf(error).some(({ pointer }) => pointer === '/timeZone'))
        return create({ ...body, timeZone: undefined });
      throw error;
    }
  };
}
