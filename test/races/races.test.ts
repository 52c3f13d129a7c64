import { parse } from 'csv-parse/sync';
import { GameReader } from '../../src/games/storage/game-reader.js';
import { TurnsService } from '../../src/games/turns/turns.service.js';
import { bodyOf, outcome } from '../support/client.js';
import { readEvents } from '../support/event-reader.js';
import { useEventLog } from '../support/events.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';
import { BOARD, newRace, reason } from './support.js';

const service = useService();
const events = useEventLog(service);
const inSeconds = (seconds) => new Date(service.clock.now().getTime() + seconds * 1000).toISOString();
const keyed = (request, key = 'k1') => request.set('Idempotency-Key', key);

let host, other;
beforeAll(async () => {
  host = await service.newPlayer();
  other = await service.secondInstance();
});

describe('tasks', () => {
  test("a task holds the roll back, and opens again on a snake's tail, even where the piece stood", async () => {
    const eve = await (await newRace(host, { gate: 'honour', script: [2, 4, 1] })).join();
    expect(reason(await eve.get(`${eve.game}/task`))).toBe('404 no-open-task');
    for (const turn of [1, 2]) {
      await eve.roll().expect(201);
      expect(await eve.read(`${eve.game}/task`)).toMatchObject({ cell: 2, turn, text: 'Capital of Peru?' });
      expect(outcome(await eve.roll())).toBe('409 task-pending');
      expect(reason(await eve.send({ turn: 9 }))).toBe('409 no-open-task');
      expect((await eve.send({ turn })).body).toMatchObject({
        status: 'done',
        correct: null,
        openTask: null,
      });
    }
    await eve.roll().expect(201);
    expect(await eve.me()).toMatchObject({ cell: 3, task: null, tasksDone: 2, nextTurn: 4 });
  });

  test('a throw that cannot land opens nothing', async () => {
    const board = { size: 6, labels: [{ cell: 4, text: 'Read' }] };
    const eve = await (await newRace(host, { gate: 'honour', board, script: [4] })).join();
    await eve.roll();
    await eve.send();
    expect((await eve.roll()).body.toCell).toBe(4);
    expect((await eve.me()).task).toBeNull();
  });

  test('with no gate a task is only shown, on the goal too', async () => {
    const race = await newRace(host, { script: [4, 6] });
    const [eve] = [await race.join(), await race.join('Bob')];
    await eve.roll();
    expect([(await eve.me()).task.gate, reason(await eve.send())]).toEqual(['none', '409 task-only-shown']);
    await eve.roll().expect(201);
    expect(await eve.me()).toMatchObject({ finishedAt: expect.any(String), task: { cell: 10 } });
  });

  test('a wrong answer must wait, and the third shows the right one', async () => {
    const eve = await (await newRace(host, { gate: 'answer' })).join();
    await eve.roll();
    expect(reason(await eve.send({ text: 'Done' }))).toBe('422 answer-needed');
    const shown = [];
    for (const answer of ['Quito', 'Cusco', 'Paris']) {
      const { body } = await eve.send({ answer });
      const soon = await eve.send({ answer: 'Lima' });
      shown.push([body.correct, body.openTask.answer, reason(soon), soon.headers['retry-after']]);
      service.clock.advance(3);
    }
    expect(shown).toEqual([null, null, 'Lima'].map((answer) => [false, answer, '429 answer-too-soon', '3']));
    expect(outcome(await eve.roll())).toBe('409 task-pending');
    expect((await eve.send({ answer: ' LIMA.' })).body.correct).toBe(true);
    await eve.roll();
    expect((await eve.me()).task).toMatchObject({ cell: 4, gate: 'honour' });
    await eve.send().expect(201);
  });

  test("no answer reaches anyone but the board's owner", async () => {
    const race = await newRace(host, { gate: 'answer' });
    await host.patch(race.path, { corrections: [{ cell: 10, text: 'Capital of Togo?', answers: ['Lome'] }] });
    const [eve, bob] = [await race.join(), await race.join('Bob')];
    await Promise.all([eve.roll(), bob.roll()]);
    await bob.send({ answer: 'Lima' });
    const stream = await readEvents(`${service.url()}${race.path}/events`);
    await eventually(() => expect(stream.of('standings')).toHaveLength(1));
    stream.close();

    const ofRace = [
      '',
      '/standings',
      '/submissions',
      '/entrants',
      '/entrants/me',
      '/results',
      '/results.csv',
      '/image.svg',
    ];
    const ofGame = ['', '/task', '/turns', '/record', '/image.svg'];
    const paths = [
      ...ofRace.map((end) => race.path + end),
      ...ofGame.map((end) => eve.game + end),
      `/boards/${race.boardId}`,
    ];
    const seen = await Promise.all(
      [eve, race.moderator].flatMap((who) => paths.map((path) => who.get(path))),
    );
    const texts = [...seen, await eve.send({ answer: 'No' })].map(({ text, body }) => text ?? String(body));
    expect(texts.join()).toContain('Capital of Togo?');
    expect(texts.join() + JSON.stringify(stream.events)).not.toMatch(/Lima|Lome/);

    const stranger = await service.newPlayer();
    const quiz = { name: 'Mine', boardId: race.boardId, gate: 'answer' };
    expect(reason(await stranger.post('/races', quiz))).toBe('403 answers-are-owners');
  });

  test('a correction keeps what it leaves out, and holds for a task that is open', async () => {
    const race = await newRace(host, { gate: 'answer', ignoreAccents: true });
    const eve = await race.join();
    await eve.roll();
    const correct = (label) => host.patch(race.path, { corrections: [label] });
    await correct({ cell: 2, text: 'Capital of Colombia', answers: ['Bogotá'] });
    await correct({ cell: 2, text: 'Capital of Colombia?' });
    expect(reason(await correct({ cell: 3, text: 'New' }))).toBe('422 no-task-on-cell');
    expect((await eve.send({ answer: 'bogota' })).body).toMatchObject({
      correct: true,
      task: 'Capital of Colombia?',
    });
    expect((await host.read(`/boards/${race.boardId}`)).labels).toEqual(BOARD.labels);
  });

  test('proof is rejected with a note, sent again, and reviewed once by two moderators', async () => {
    const race = await newRace(host, { gate: 'approval' });
    const [eve, bob] = [await race.join(), await race.join('Bob')];
    const review = (who, { id }, verdict) => who.post(`${race.path}/submissions/${id}/review`, verdict);
    await eve.roll();
    expect(outcome(await eve.send({ url: 'http://example.org/' }))).toBe('422 invalid-request');
    const first = bodyOf(await eve.send({ text: 'Look', url: 'https://example.org/a.png' }), 201);
    expect(reason(await eve.send())).toBe('409 awaiting-review');

    const queue = `${race.path}/submissions?status=pending`;
    expect((await race.moderator.read(queue)).items).toMatchObject([{ name: 'Eve', text: 'Look' }]);
    expect([(await bob.read(queue)).items, outcome(await service.get(queue))]).toEqual([
      [],
      '401 unauthenticated',
    ]);
    expect(outcome(await bob.get(`${queue}&entrantId=${eve.id}`))).toBe('403 forbidden');
    expect(outcome(await review(eve, first, { approved: true }))).toBe('403 forbidden');

    await review(race.moderator, first, { approved: false, note: 'Too dark' }).expect(200);
    expect((await eve.me()).task).toMatchObject({ status: 'rejected', note: 'Too dark' });
    const second = (await eve.send({ text: 'Brighter' })).body;
    const moderators = [race.moderator, other.as(race.moderatorToken)];
    const reviews = await Promise.all(moderators.map((who) => review(who, second, { approved: true })));
    expect(reviews.map(outcome).sort()).toEqual(['200', '409 already-reviewed']);
    expect(await eve.me()).toMatchObject({ task: null, tasksDone: 1 });
  });

  test('a pass or the host closes a task, which does not count as done', async () => {
    const race = await newRace(host, { gate: 'approval', passes: 1 });
    const eve = await race.join();
    await eve.roll();
    await eve.send({ pass: true }).expect(201);
    await eve.roll();
    expect(reason(await eve.send({ pass: true }))).toBe('409 no-passes-left');
    expect(outcome(await eve.send({ close: true }))).toBe('403 forbidden');
    await eve.send({ text: 'Hello' });
    await host.post(`${eve.game}/task`, { close: true }).expect(201);
    const { items } = await host.read(`${race.path}/submissions`);
    expect(items.map(({ status }) => status)).toEqual(['passed', 'unreviewed', 'closed']);
    expect(await eve.me()).toMatchObject({ task: null, tasksDone: 0, passesLeft: 0 });
  });

  test('two taps that read the same game make one roll, with no expectedTurn', async () => {
    const eve = await (await newRace(host, { script: [1] })).join();
    const caller = { kind: 'seat', gameId: eve.gameId, seat: 0 };
    const tap = { gameId: eve.gameId, caller, reading: await service.part(GameReader).read(eve.gameId) };
    await service.part(TurnsService).play(tap, {});
    await expect(service.part(TurnsService).play(tap, {})).rejects.toMatchObject({ code: 'stale-turn' });
    expect(await eve.me()).toMatchObject({ cell: 1 });
  });

  test('two taps make one roll and one submission, and a late retry closes no later task', async () => {
    const eve = await (await newRace(host, { gate: 'honour', script: [1, 1, 2] })).join();
    const team = [eve, other.as(eve.token)];
    const taps = await Promise.all(team.map((who) => who.post(`${eve.game}/turns`, { expectedTurn: 1 })));
    expect(taps.map(outcome).sort()).toEqual(['201', '409 stale-turn']);
    await eve.roll();
    const sends = await Promise.all(team.map((who) => keyed(who.post(`${eve.game}/task`, { text: 'Hi' }))));
    await eve.roll();
    sends.push(await keyed(eve.send({ text: 'Hi' })));
    expect(sends.map(({ status, body }) => [status, body.id])).toEqual(
      Array(3).fill([201, sends[0].body.id]),
    );
    expect(outcome(await keyed(eve.send({ text: 'Ho' })))).toBe('422 idempotency-key-reused');
    expect(await eve.me()).toMatchObject({ tasksDone: 1, task: { cell: 4 } });
  });

  test('a bot plays and submits by externalId', async () => {
    const race = await newRace(host, { gate: 'honour' });
    await race.add({ name: 'Red', externalId: 'R1', email: 'red@example.org' });
    const again = await host.post(`${race.path}/entrants`, { name: 'Blue', externalId: 'R1' });
    expect(reason(again)).toBe('422 entrant-id-taken');
    const [{ gameId }] = (await host.read(`${race.path}/entrants?externalId=R1`)).items;
    await host.roll({ id: gameId }, { externalId: 'R1' });
    await host.post(`/games/${gameId}/task`, { externalId: 'R1' }).expect(201);
  });
});

describe('joining', () => {
  test('a code is typed in any case, and both secrets can be replaced', async () => {
    const race = await newRace(host, { waiting: true });
    const typed = race.joinCode.toLowerCase().replace(/^.../, '$& ');
    const { items } = await service.read(`/races?joinCode=${typed}`);
    expect(items).toMatchObject([{ id: race.id, status: 'waiting' }]);
    expect(JSON.stringify(items)).not.toMatch(new RegExp(`${race.joinCode}|lpm_`));
    const eve = bodyOf(await race.knock('Eve', typed), 201);
    expect(eve.playUrl).toBe(`${service.config().publicUrl}/race/${race.id}/${eve.gameId}#${eve.token}`);

    const { body } = await host.patch(race.path, { replace: ['joinCode', 'moderatorToken'] });
    const queue = `${race.path}/submissions`;
    const answers = [
      await race.knock('Bob'),
      await race.moderator.get(queue),
      await race.knock('Bob', body.joinCode),
      await service.as(body.moderatorToken).get(queue),
      await service.as(body.moderatorToken).post(`${race.path}/end`),
      await service.as(body.moderatorToken).get((await newRace(host)).path),
      await service.post(`${race.path}/entrants`, {
        name: 'Bob',
        joinCode: body.joinCode,
        email: 'b@example.org',
      }),
      await service.get('/races'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 401, 201, 200, 403, 401, 401, 401]);
  });

  test('a retried join or race is the same one, even after joining has closed', async () => {
    const race = await newRace(host);
    const joins = await Promise.all([keyed(race.knock('Eve')), keyed(race.knock('Eve'))]);
    await host.patch(race.path, { joinOpen: false });
    joins.push(await keyed(race.knock('Eve')));
    expect(joins.map(({ status, body }) => [status, body.token])).toEqual(
      Array(3).fill([201, joins[0].body.token]),
    );
    expect(outcome(await keyed(race.knock('Bob')))).toBe('422 idempotency-key-reused');
    expect(reason(await race.knock('Bob'))).toBe('409 joining-closed');
    await race.add({ name: 'Late' });
    expect(await race.standings()).toHaveLength(2);

    const made = await Promise.all([1, 2].map(() => keyed(host.post('/races', { name: 'Twice' }))));
    expect((await host.read('/races?limit=2')).items.map(({ id }) => id)).toEqual([made[1].body.id, race.id]);
  });

  test('of those who want the last seats at once, only 500 get in, and the picture counts them', async () => {
    const race = await newRace(host);
    const answers = [];
    for (let wave = 0; wave < 17; wave++) {
      const entrant = { name: `Wave ${wave}`, joinCode: race.joinCode };
      const join = (_, index) => [service, other][index % 2].post(`${race.path}/entrants`, entrant);
      answers.push(...(await Promise.all(Array.from({ length: 30 }, join))).map(reason));
    }
    expect(answers.sort()).toEqual([...Array(500).fill('201'), ...Array(10).fill('409 race-full')]);
    const svg = String((await service.get(`${race.path}/image.svg`)).body);
    expect([svg.match(/data-seat/g).length, svg.match(/data-count="\d+"/g)]).toEqual([
      10,
      ['data-count="490"'],
    ]);
    await service.get(`${race.path}/image.png`).expect(200);
  });

  test('the host renames, finds a link and removes; only someone who joined by themselves leaves', async () => {
    const race = await newRace(host, { gate: 'honour' });
    const [eve, red] = [await race.join(), await race.add({ name: 'Red' })];
    await eve.roll();
    await eve.send({ text: 'Private' });
    expect(outcome(await eve.get(`${race.path}/entrants/${red.id}`))).toBe('403 forbidden');
    expect(outcome(await eve.patch(`${race.path}/entrants/me`, { name: 'X' }))).toBe('403 forbidden');
    expect(reason(await red.delete(`${race.path}/entrants/me`))).toBe('403 only-host-removes');
    await host.patch(`${race.path}/entrants/${red.id}`, { name: 'Reds' }).expect(200);
    await eve.delete(`${race.path}/entrants/me`).expect(204);

    expect(outcome(await eve.roll())).toBe('401 unauthenticated');
    expect((await host.read(`${race.path}/submissions`)).items).toEqual([]);
    expect((await host.read(`${race.path}/entrants`)).items).toMatchObject([
      { name: 'Reds', playUrl: red.playUrl },
    ]);
    await host.delete(`${race.path}/entrants/${red.id}`).expect(204);
    expect(await service.read(`${race.path}/standings`)).toEqual({ status: 'active', items: [] });
  });
});

describe('the start and the end', () => {
  test('startsAt and endsAt act by themselves', async () => {
    const race = await newRace(host, {
      waiting: true,
      gate: 'approval',
      startsAt: inSeconds(60),
      endsAt: inSeconds(120),
    });
    const eve = await race.join();
    expect(reason(await eve.roll())).toBe('409 race-not-started');
    expect(reason(await host.patch(race.path, { endsAt: inSeconds(30) }))).toBe('422 race-ends-too-soon');
    service.clock.advance(60);
    await eve.roll().expect(201);
    const { id } = (await eve.send()).body;
    expect(reason(await host.patch(race.path, { startsAt: inSeconds(9) }))).toBe('409 race-already-started');

    service.clock.advance(60);
    expect(outcome(await eve.roll())).toBe('409 game-over');
    await eventually(async () => expect((await service.read(eve.game)).serverSeed).not.toBeNull());
    const late = [
      await host.post(`${race.path}/submissions/${id}/review`, { approved: true }),
      await host.patch(race.path, { endsAt: null }),
      await eve.send(),
      await race.knock('Bob'),
    ];
    expect(late.map(reason)).toEqual(Array(4).fill('409 race-over'));
    expect(await service.read(race.path)).toMatchObject({ status: 'finished', endedAt: race.endsAt });
    expect((await host.read(`${race.path}/submissions?status=pending`)).items).toEqual([]);
  });

  test('no roll or join that races the end changes the places afterwards', async () => {
    const race = await newRace(host, { board: { size: 900 }, script: [1] });
    const entrants = await Promise.all(['A', 'B', 'C', 'D', 'E', 'F'].map((name) => race.join(name)));
    const keepOn = async (act) => {
      while ((await act()).status === 201);
    };
    const playing = entrants.map(({ token, game }) => keepOn(() => other.as(token).post(`${game}/turns`)));
    playing.push(keepOn(() => race.knock('Late')));
    await eventually(async () => expect((await race.standings())[0].cell).toBeGreaterThan(2));
    await host.post(`${race.path}/end`).expect(200);
    const final = await race.standings();
    await Promise.all(playing);

    expect(await race.standings()).toEqual(final);
    for (const { gameId, cell } of (await host.read(`${race.path}/entrants`)).items) {
      expect(await service.read(`/games/${gameId}`)).toMatchObject({
        cells: [cell],
        serverSeed: expect.any(String),
      });
      expect((await service.read(`/games/${gameId}/audit`)).valid).toBe(true);
    }
  });

  test("finishers rank by when the goal's task closed, the rest by cell and arrival, and the last finish ends it", async () => {
    const listener = await service.newPlayer();
    await service.sql("UPDATE players SET channels = '{mail}' WHERE id = $1::uuid", listener.id);
    const race = await newRace(listener, { gate: 'honour', script: [5] });
    const [ann, ben, cy, di] = await Promise.all(['Ann', 'Ben', 'Cy', 'Di'].map((name) => race.join(name)));
    const stream = await readEvents(`${service.url()}${race.path}/events`);
    const names = async () => (await race.standings()).map(({ name }) => name);
    for (const who of [di, cy, ben, ann, ann, ben]) await who.roll().expect(201);
    expect(await names()).toEqual(['Ann', 'Ben', 'Di', 'Cy']);
    await ben.send();
    expect(await names()).toEqual(['Ben', 'Ann', 'Di', 'Cy']);
    expect(await ann.me()).toMatchObject({ place: 2, entrants: 4, finishedAt: null });

    await Promise.all([cy.roll(), di.roll()]);
    await Promise.all(
      [ann, cy, di].map(({ token, game }, n) => [service, other][n % 2].as(token).post(`${game}/task`)),
    );
    await stream.closed;
    expect(stream.of('standings').at(-1)).toEqual({ status: 'finished', items: await race.standings() });
    await service.get(`${race.path}/events`).set('Last-Event-ID', stream.events.at(-1).id).expect(204);
    for (const type of ['task.opened', 'task.submitted', 'entrant.finished', 'race.ended'])
      await events.expect({ id: ben.gameId }, type, [{ about: { raceId: race.id, entrantId: ben.id } }]);

    await ben.delete(`${race.path}/entrants/me`).expect(204);
    expect((await race.standings())[0]).toMatchObject({ name: null, place: 1 });
  });
});

test('the results count tries and misses, and the file is inert in a spreadsheet', async () => {
  const race = await newRace(host, { gate: 'answer' });
  const [eve] = [await race.join('=1+1'), await race.join('Idle')];
  await eve.roll();
  await eve.send({ answer: '@SUM(A1)' });
  service.clock.advance(3);
  await eve.send({ answer: 'Lima' });
  await eve.roll();
  await eve.send({ text: 'Two\nlines' });

  expect(await host.read(`${race.path}/results`)).toMatchObject({
    entrants: [
      { tries: 3, misses: 1 },
      { name: 'Idle', tries: 0 },
    ],
    tasks: [
      { cell: 2, tries: 2, misses: 1 },
      { cell: 4, text: 'Say hello', misses: 0 },
    ],
  });
  expect(
    parse((await host.get(`${race.path}/results.csv`)).text, { bom: true, columns: true }),
  ).toMatchObject([
    { name: "'=1+1", place: '1', answer: "'@SUM(A1)", status: 'wrong' },
    { status: 'correct' },
    { text: 'Two\nlines' },
  ]);
  expect(outcome(await race.moderator.get(`${race.path}/results.csv`))).toBe('403 forbidden');
});
