import { answer, api, bearer, refusedAs } from '../api/client.js';

/* Each request gives 0 if its mail is on the way, or the seconds to wait if a cap has held it back. */

export function askForSignInLink(email: string): Promise<number> {
  return secondsToWait(api.POST('/players/recover', { body: { email } }));
}

export function askForConfirmation(token: string): Promise<number> {
  return secondsToWait(api.POST('/players/me/confirmation', { headers: bearer(token) }));
}

async function secondsToWait(request: Parameters<typeof answer>[0]): Promise<number> {
  try {
    await answer(request);
  } catch (error) {
    if (!refusedAs(error, 'quota-exceeded')) throw error;
  }
  const seconds = Number((await request).response.headers.get('retry-after'));
  // Rounded up, so that whoever waits as long as they are told is not refused again.
  const unit = seconds > 2 * 3600 ? 3600 : 60;
  return Math.ceil(seconds / unit) * unit;
}
