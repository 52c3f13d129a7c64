/** What one run of posts has found out about a webhook's receiver. */
export type ReceiverState =
  | { readonly kind: 'accepting' }
  /** It has refused one post and accepted another, so a refusal need not stop the queue. */
  | { readonly kind: 'selective' }
  /** The queue has stopped. Unless the receiver `isDown`, the fault may lie with the first post alone. */
  | { readonly kind: 'failing'; readonly isDown: boolean }
  /** It has asked for no more. */
  | { readonly kind: 'gone' };

/** Posts go side by side, so a finding never undoes a worse one. */
export function nextReceiverState(state: ReceiverState, found: ReceiverState): ReceiverState {
  if (state.kind === 'gone' || found.kind === 'gone') return { kind: 'gone' };
  if (state.kind !== 'failing') return found;
  return found.kind === 'failing' && found.isDown ? found : state;
}
