import { answer } from '../api/client.js';
import { randomKey } from '../browser/random.js';
import { recall, remember } from '../browser/storage.js';

interface Attempt {
  readonly text: string;
  readonly key: string;
}

/** For a browser whose storage is blocked. */
const attempts = new Map<string, Attempt>();

/** Until a form's request succeeds, sending the same `content` again uses the same key, even after a reload. */
export async function sendOnce<Body>(
  form: string,
  content: unknown,
  send: (header: { 'Idempotency-Key': string }) => Parameters<typeof answer<Body>>[0],
): Promise<Body> {
  const text = JSON.stringify(content);
  const last = attempts.get(form) ?? recall<Attempt>(`sent:${form}`);
  const attempt = last?.text === text ? last : { text, key: randomKey() };
  attempts.set(form, attempt);
  remember(`sent:${form}`, attempt);
  const body = await answer(send({ 'Idempotency-Key': attempt.key }));
  attempts.delete(form);
  remember(`sent:${form}`, null);
  return body;
}
