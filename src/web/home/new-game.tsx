import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { allBoards, readBoard } from '../api/boards.js';
import { refusedAs } from '../api/client.js';
import { serverMail } from '../api/server-mail.js';
import type { Board, Game } from '../api/types.js';
import { forgetForm, keepForm, keptForm } from '../browser/kept-form.js';
import { keepGuests } from '../browser/saved-games.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { Field, Form, NAME_LENGTH, Tick } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { useFields } from '../ui/use-fields.js';
import { BoardChoice } from './board-choice.js';
import { ClockChoices, DAY, type Clock } from './clock-choices.js';
import { HostAddress } from './host-address.js';
import { ONE_AT_A_TIME, PaceChoice, usePace } from './pace.js';
import { RuleChoices, type Changes } from './rule-choices.js';
import { seatInput, seatRow, SeatRows, type SeatRow } from './seat-rows.js';
import { useStartGame } from './use-start-game.js';

/** All that the host has typed and chosen. */
interface Choices {
  readonly rows: readonly SeatRow[];
  readonly boardId: string | null;
  readonly changes: Changes;
  readonly pace: number | null;
  readonly clock: Partial<Clock>;
  readonly name: string;
  readonly listed: boolean;
}

export function NewGame({ session, boardId }: { session: Session; boardId: string | null }): VNode {
  const kept = keptForm<Choices>(session.id);
  const first: Choices = {
    rows: [seatRow('me', session.name), seatRow('person')],
    changes: { rules: {}, dice: {} },
    pace: null,
    clock: {},
    name: '',
    listed: false,
    ...kept,
    boardId: boardId ?? kept?.boardId ?? null,
  };
  const boards = useLoad(() => loadBoards(session, first.boardId));
  return (
    <div class="card new-game">
      <Page title={t('home-new-game')}>
        {boards.value ? (
          <Setup me={session} boards={boards.value} first={first} />
        ) : (
          <Loading load={boards} />
        )}
      </Page>
    </div>
  );
}

/** The built-in boards and the player's own, led by the one that is named, if there is such a board. */
export async function loadBoards({ token }: Session, id: string | null): Promise<Board[]> {
  const [named, boards] = await Promise.all([
    id ? readBoard(id, token).catch(() => null) : null,
    allBoards(token).catch(signOutIfUnknown),
  ]);
  return named ? [named, ...boards.filter((board) => board.id !== named.id)] : boards;
}

function Setup({ me, boards, first }: { me: Session; boards: readonly Board[]; first: Choices }): VNode {
  const [choices, bind, choose] = useFields(first);
  const { rows, changes, name, listed } = choices;
  /** How often the server has asked for the host's own address. From the first, the form outlives a reload. */
  const [refusals, setRefusals] = useState(keptForm(me.id) ? 1 : 0);
  useEffect(() => {
    if (refusals > 0) keepForm(me.id, choices);
  }, [refusals, choices]);
  const startGame = useStartGame(me);

  const board = boards.find(({ id }) => id === choices.boardId) ?? boards[0];
  const byMail = rows.some(({ email }) => email);
  const pace = usePace({ board, changes, players: rows.length, byMail, chosen: choices.pace });
  const clock: Clock = { seconds: byMail ? DAY : 0, onMiss: 'roll', restDays: [], ...choices.clock };
  const hasOpenSeat = rows.some(({ kind }) => kind === 'open');

  function onMade(game: Game): void {
    forgetForm();
    keepGuests(
      game,
      rows.flatMap(({ here, email }, seat) => (here && !email ? [seat] : [])),
    );
  }

  async function start(): Promise<void> {
    const body = {
      boardId: board.id,
      rules: { ...changes.rules, turnsPerRound: (await pace.settled()) || null },
      dice: changes.dice,
      seats: rows.map((row) => seatInput(row, me)),
      name: name.trim() || undefined,
      visibility: hasOpenSeat && listed ? 'public' : 'unlisted',
      deadline: clock.seconds > 0 ? clock : undefined,
    } as const;
    await startGame(body, onMade).catch((error: unknown) => {
      if (!serverMail.hostMustConfirm || !refusedAs(error, 'forbidden')) throw error;
      setRefusals(refusals + 1);
    });
  }

  return (
    <>
      <Form verb={t('home-start')} primary onSubmit={start}>
        <SeatRows me={me} rows={rows} onChange={(rows) => choose({ rows })} />
        {hasOpenSeat && <Tick label={t('home-list')} hint={t('home-list-hint')} {...bind('listed')} />}
        <hr />
        <BoardChoice boards={boards} board={board} onChange={(boardId) => choose({ boardId })} />
        <hr />
        <RuleChoices board={board} changes={changes} onChange={(changes) => choose({ changes })} />
        <hr />
        <PaceChoice pace={pace} onChange={(pace) => choose({ pace })} />
        <ClockChoices
          clock={clock}
          inRounds={pace.value !== ONE_AT_A_TIME}
          onChange={(more) => choose({ clock: { ...choices.clock, ...more } })}
        />
        <Field label={t('home-game-name')} pointer="/name" maxLength={NAME_LENGTH} {...bind('name')} />
      </Form>
      {refusals > 0 && byMail && <HostAddress key={refusals} session={me} />}
    </>
  );
}
