import { CHARACTERS, type Character } from '../../drawing/index.js';
import { about, answer, api } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { t } from '../ui/say.js';

export type Race = Schemas['Race'];
export type Entrant = Schemas['Entrant'];
export type Standing = Schemas['Standing'];
export type Submission = Schemas['Submission'];
export type Task = Schemas['Task'];

/** A race, and the token that a screen acts with. */
export interface Desk {
  readonly race: Race;
  readonly token: string;
  readonly refresh: () => Promise<void>;
}

export const RACE_NAME_LENGTH = 100;
const LARGEST_PAGE = 1000;

export function readRace(id: string, token: string | null): Promise<Race> {
  return answer(api.GET('/races/{id}', about(id, token)));
}

export async function readStandings(id: string, token: string | null): Promise<Standing[]> {
  return (await answer(api.GET('/races/{id}/standings', about(id, token)))).items;
}

/** Oldest first. */
export async function readSubmissions(
  id: string,
  token: string,
  query: { status?: 'pending'; entrantId?: string },
): Promise<Submission[]> {
  const { params, headers } = about(id, token);
  const request = { params: { ...params, query: { ...query, limit: LARGEST_PAGE } }, headers };
  return (await answer(api.GET('/races/{id}/submissions', request))).items;
}

export function aboutEntrant(
  id: string,
  entrantId: string,
  token: string,
): { params: { path: { id: string; entrantId: string } }; headers: Record<string, string> } {
  return { ...about(id, token), params: { path: { id, entrantId } } };
}

export async function changeRace({ race, token, refresh }: Desk, body: Schemas['UpdateRace']): Promise<void> {
  await answer(api.PATCH('/races/{id}', { ...about(race.id, token), body }));
  await refresh();
}

/** The board's tasks, as the host has corrected them. */
export function tasksOf({ labels }: Schemas['Board'], { corrections }: Race): Schemas['Board']['labels'] {
  return labels.map((label) => ({ ...label, ...corrections.find(({ cell }) => cell === label.cell) }));
}

export function titleOf({ name }: Pick<Race, 'name'>): string {
  return name ?? t('race-page-unnamed');
}

export function nameOf({ name }: { name: string | null }): string {
  return name ?? t('race-page-nameless');
}

/** When the race starts or ends, if a time is set. */
export function timeOf({ status, startsAt, endsAt }: Race): string | null {
  if (status === 'waiting' && startsAt) return t('race-page-starts', { time: startsAt });
  return status !== 'finished' && endsAt ? t('race-page-ends', { time: endsAt }) : null;
}

/** The piece that stands for an entrant on every screen. An id ends in random digits. */
export function pieceOf(entrantId: string): Character {
  return CHARACTERS[parseInt(entrantId.slice(-4), 16) % CHARACTERS.length];
}
