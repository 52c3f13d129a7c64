import type { VNode } from 'preact';
import { Choice } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { BLANK, resized, type Editor } from './draft.js';

const SIZES = [25, 36, 49, 64, 81, 100, 144, 225, 400];
const CHAINS = [
  ['reject', 'Not allowed'],
  ['follow', 'Follow it to the end'],
  ['once', 'Take the first once'],
] as const;
const EDGES = [
  ['no-start', 'Nothing may start on cell 1'],
  ['open', 'Open: a ladder may start on cell 1'],
  ['strict', 'Keep the first and last cells clear'],
] as const;

export function BoardSettings({ draft, edit }: Editor): VNode {
  const sizes = [...new Set([...SIZES, draft.size])].sort((a, b) => a - b);
  return (
    <Fold title="Size and settings" card>
      <Choice
        label="Size"
        value={draft.size}
        options={sizes.map((size) => [size, `${size} cells`])}
        onChange={(size) => edit(resized(draft, size))}
      />
      <Choice
        label="Chains: one ends where another starts"
        value={draft.chains ?? 'reject'}
        options={CHAINS}
        onChange={(chains) => edit({ ...draft, chains })}
      />
      <Choice
        label="Edges"
        value={draft.edges ?? 'no-start'}
        options={EDGES}
        onChange={(edges) => edit({ ...draft, edges })}
      />
      <button class="plain" onClick={() => edit({ ...BLANK, size: draft.size })}>
        Clear the board
      </button>
    </Fold>
  );
}
