/** What a token's next use will do. Only an `active` one's does nothing. */
export type TokenState =
  | { readonly kind: 'active' }
  /** It came from a sign-in link. Its first use ends the player's other tokens. */
  | { readonly kind: 'recovery' }
  /** The token `replaces` asked for it. Its first use ends that token alone, or all the others. */
  | { readonly kind: 'replaces_one' | 'replaces_all'; readonly replaces: string }
  /** One of a seat's two tokens while its address is being changed. The game keeps the first to be used. */
  | { readonly kind: 'contested' };

export interface PlayerToken {
  readonly hash: string;
  readonly state: TokenState;
  /** The player's `emailVersion` when this token showed a code that was mailed to their address. */
  readonly provedEmailVersion: number | null;
}

export type TokenEvent =
  | { readonly type: 'signed-in' | 'used' | 'signed-out' | 'signed-out-others' }
  | { readonly type: 'renewed'; readonly newHash: string; readonly keepOthers: boolean };

/** A player's tokens after something has happened to one of them, `own`. A token that is left out is ended. */
export function nextTokens(
  own: PlayerToken,
  others: readonly PlayerToken[],
  event: TokenEvent,
): PlayerToken[] {
  const withoutOwnReplacement = others.filter(({ state }) => replacedBy(state) !== own.hash);
  switch (event.type) {
    case 'signed-in':
      return [own, ...others.filter(({ state }) => own.state.kind === 'active' || state.kind !== 'recovery')];
    case 'renewed': {
      const kind = event.keepOthers ? 'replaces_one' : 'replaces_all';
      return [
        own,
        ...withoutOwnReplacement,
        { ...own, hash: event.newHash, state: { kind, replaces: own.hash } },
      ];
    }
    case 'used': {
      if (own.state.kind === 'active') return [own, ...others];
      const kept = own.state.kind === 'replaces_one' ? others : [];
      return [
        { ...own, state: { kind: 'active' } },
        ...kept.filter(({ hash }) => hash !== replacedBy(own.state)),
      ];
    }
    case 'signed-out':
      return withoutOwnReplacement;
    case 'signed-out-others':
      return [own];
  }
}

/** The hash of the token that one in this state will take the place of. */
export function replacedBy(state: TokenState): string | null {
  return 'replaces' in state ? state.replaces : null;
}
