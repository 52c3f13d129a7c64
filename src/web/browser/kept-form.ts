import { recall, remember } from './storage.js';

/** The new game that a host left to confirm their address. Whoever signs in next must not see its guests. */
export function keptForm<Form>(playerId: string): Form | null {
  const kept = recall<{ playerId: string; form: Form }>('new-game');
  return kept?.playerId === playerId ? kept.form : null;
}

export function keepForm(playerId: string, form: object): void {
  remember('new-game', { playerId, form });
}

export function forgetForm(): void {
  remember('new-game', null);
}
