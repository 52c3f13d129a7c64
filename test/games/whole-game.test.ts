import { readRecord, verifyRecord } from '../../src/record/index.js';
import { useService } from '../support/service.js';

const service = useService();

test('a game on the Milton Bradley board plays to its end, replays, passes audit and verifies', async () => {
  const host = await service.newPlayer();
  const game = await host.newGame({ boardId: 'milton-bradley' });
  expect(game).toMatchObject({
    status: 'active',
    currentSeat: 0,
    nextTurn: 1,
    cells: [0, 0],
    serverSeed: null,
  });

  const turns = await host.playOut(game);
  const { state, seat } = turns.at(-1);
  expect(state).toMatchObject({ status: 'finished', winnerSeat: seat, currentSeat: null });
  expect(state.cells[seat]).toBe(100);

  expect(await service.read(`/games/${game.id}`)).toMatchObject({ ...state, endReason: 'finish' });
  expect(await service.read(`/games/${game.id}/replay`)).toEqual(state);
  expect(await service.read(`/games/${game.id}/replay?turn=3`)).toEqual(turns[2].state);
  expect(await service.read(`/games/${game.id}/audit`)).toEqual({
    valid: true,
    turnsChecked: turns.length,
    problems: [],
  });

  const record = readRecord((await service.get(`/games/${game.id}/record`)).text);
  const receipts = turns.map(({ number, hash }) => ({ turn: number, hash }));
  expect(verifyRecord(record, receipts).outcome).toBe('valid');

  const rows = await service.sql(
    'SELECT roll, from_cell, to_cell FROM moves WHERE game_id = $1::uuid ORDER BY turn_number',
    game.id,
  );
  expect(rows).toEqual(
    turns.map(({ rolls, fromCell, toCell }) => ({ roll: rolls[0], from_cell: fromCell, to_cell: toCell })),
  );
});
