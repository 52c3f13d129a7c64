import { newGame, TWO_GUESTS } from './load.js';
import { until } from './processes.js';

/** Lets a new game miss its deadline, and gives how many seconds after it a reader saw that. */
export async function deadlineLateness(connection, host) {
  const { id, dueAt } = await newGame(connection, host, {
    ...TWO_GUESTS,
    deadline: { seconds: 1, onMiss: 'forfeit' },
  });
  await until(
    'the deadline falls',
    60,
    async () => (await connection.json('GET', `/games/${id}`)).status !== 'active',
  );
  return (Date.now() - Date.parse(dueAt)) / 1000;
}
