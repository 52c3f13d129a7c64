// A race in play, with a finisher, proof that was rejected, proof that waits and a corrected task.

/** Gives `reads`, the answers that later releases must give too, and `next`, requests that must then succeed in order. */
export async function runRace({ call }) {
  const { token } = await call('POST', '/players', null, { name: 'Hal' });
  const labels = [
    { cell: 2, text: 'Read a poem' },
    { cell: 4, text: 'Capital of Peru?', answers: ['Lima'], choices: ['Lima', 'Quito'] },
  ];
  const board = await call('POST', '/boards', token, { size: 4, labels });
  const { id, joinCode, moderatorToken } = await call('POST', '/races', token, {
    name: 'Spring',
    boardId: board.id,
    gate: 'approval',
    passes: 2,
    dice: { source: 'scripted', script: [2] },
    endsAt: '2099-01-01T00:00:00Z',
  });
  const race = `/races/${id}`;
  await call('PATCH', race, token, { corrections: [{ cell: 2, text: 'Read two poems' }] });
  await call('POST', `${race}/start`, token);

  const join = (name) => call('POST', `${race}/entrants`, null, { name, joinCode });
  const act = (entrant, end, body) => call('POST', `/games/${entrant.gameId}/${end}`, entrant.token, body);
  const [ivy, jo] = [await join('Ivy'), await join('Jo')];
  for (let tasks = 0; tasks < 2; tasks++) {
    await act(ivy, 'turns');
    await act(ivy, 'task', { pass: true });
  }
  await act(jo, 'turns');
  const reviewOf = (submission) => `${race}/submissions/${submission.id}/review`;
  await call('POST', reviewOf(await act(jo, 'task', { text: 'One' })), moderatorToken, {
    approved: false,
    note: 'Two!',
  });
  const waiting = await act(jo, 'task', { text: 'Both', url: 'https://example.org/poems' });

  const reads = [];
  for (const [path, reader] of [
    [`/races?joinCode=${joinCode}`, null],
    [`${race}/standings`, null],
    [`${race}/submissions`, moderatorToken],
    [`${race}/results`, token],
    [`/games/${jo.gameId}/task`, jo.token],
  ]) {
    reads.push({ path, token: reader, answer: await call('GET', path, reader) });
  }
  const next = [
    { path: reviewOf(waiting), token: moderatorToken, body: { approved: true } },
    { path: `/games/${jo.gameId}/turns`, token: jo.token },
    { path: `${race}/entrants`, token: null, body: { name: 'Kim', joinCode } },
  ];
  return { reads, next };
}
