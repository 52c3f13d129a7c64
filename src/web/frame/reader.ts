import { about, answer, api, bearer } from '../api/client.js';
import { currentSession, type Session } from '../browser/session.js';
import { deviceTimeZone } from '../browser/time-zone.js';
import { aboutSeat } from '../play/table.js';

/** The seat, entrant or player that whoever has the page open holds, and how their mail is written. */
export interface Reader {
  readonly language: string | undefined;
  timeZone: string | null | undefined;
  readonly save: (changes: { language?: string; timeZone?: string }) => Promise<unknown>;
}

/** Null for a stranger, and when the server gives no answer: the screen itself then says what is wrong. */
export async function findReader(screen: string, id: string, linkToken: string): Promise<Reader | null> {
  const session = currentSession();
  const ofLink = linkToken && (screen === 'race' ? entrantOf : screen === 'play' && seatOf);
  const reader =
    (ofLink && (await ofLink(id, linkToken).catch(() => null))) ||
    (session && screen === 'play' && (await seatOf(id, session.token).catch(() => null))) ||
    (session && (await playerOf(session).catch(() => null)));
  return reader || null;
}

/** Saves this device's zone for a reader who has none yet. Without one their mail is still right, in the game's. */
export async function saveFirstZone(reader: Reader | null): Promise<void> {
  if (reader?.timeZone === null) await reader.save({ timeZone: deviceTimeZone() }).catch(() => {});
}

function savingTo({ token }: Session): Reader['save'] {
  return (body) => answer(api.PATCH('/players/me', { headers: bearer(token), body }));
}

/* These read without `answer`, since there are no words yet for a refusal. */

async function playerOf(session: Session): Promise<Reader | undefined> {
  const { data: me } = await api.GET('/players/me', { headers: bearer(session.token) });
  return me && { language: me.language, timeZone: me.timeZone, save: savingTo(session) };
}

async function seatOf(id: string, token: string): Promise<Reader | undefined> {
  const session = currentSession();
  const { data: game } = await api.GET('/games/{id}', { ...about(id, token), cache: 'no-store' });
  const seat = game?.seats.find(({ seat, playerId }) =>
    token === session?.token ? playerId === session.id : game.yourSeats.includes(seat),
  );
  if (!game || !seat) return undefined;
  const player = seat.playerId === session?.id ? session : null;
  // A host who opens someone else's link is still the host.
  if (!player && game.hostId === session?.id) return undefined;
  return {
    language: seat.language,
    timeZone: seat.timeZone,
    async save(body) {
      // The seat then changes only if it had a choice of its own, and otherwise goes on following its player.
      if (player) await savingTo(player)(body);
      await answer(api.PATCH('/games/{id}/seats/{seat}', { ...aboutSeat(game, seat.seat, token), body }));
    },
  };
}

async function entrantOf(id: string, token: string): Promise<Reader | undefined> {
  const path = '/races/{id}/entrants/{entrantId}';
  const request = { params: { path: { id, entrantId: 'me' } }, headers: bearer(token) };
  const { data: entrant } = await api.GET(path, request);
  const save: Reader['save'] = (body) => answer(api.PATCH(path, { ...request, body }));
  return entrant && { language: entrant.language, timeZone: entrant.timeZone, save };
}
