import type { VNode } from 'preact';
import { pathTo } from '../browser/addresses.js';
import { Page } from '../ui/page.js';

const FAREWELLS = {
  declined: ['You have declined', 'Your seat is free for someone else, and the host can see that.'],
  left: ['You have left the game', 'Your seat is free for someone else, and the host can see that.'],
  erased: ['Your details are erased', 'Your name and address are gone from this game, and so is your link.'],
};

export type FarewellReason = keyof typeof FAREWELLS;

/** Puts the farewell in place of the game. The reason is in the address, so a reload shows it again. */
export function sayFarewell(reason: FarewellReason): void {
  location.replace(`${location.pathname}?${reason}`);
}

export function farewellOnThisPage(): FarewellReason | null {
  const reason = location.search.slice(1);
  return Object.hasOwn(FAREWELLS, reason) ? (reason as FarewellReason) : null;
}

export function Farewell({ reason, gameId }: { reason: FarewellReason; gameId: string }): VNode {
  const [title, text] = FAREWELLS[reason];
  return (
    <Page title={title} narrow>
      <p role="status">{text} You can close this page.</p>
      <a class="button" href={pathTo('/')}>
        Go to Games
      </a>
      <a href={pathTo(`/play/${gameId}`)}>Look at the game</a>
    </Page>
  );
}
