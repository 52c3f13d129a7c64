import { eventually } from './eventually.js';

/**
 * Waits until the outbox holds nothing but `waiting` jobs, which are put off to later. What has not been
 * sent by then was not going to be.
 */
export function drained(service, waiting = 0) {
  return eventually(async () => {
    const jobs = await service.sql('SELECT topic, run_at FROM outbox');
    const due = jobs.filter((job) => job.topic === 'game-events' || job.run_at <= service.clock.now());
    expect({ due, jobs: jobs.length }).toEqual({ due: [], jobs: waiting });
  });
}
