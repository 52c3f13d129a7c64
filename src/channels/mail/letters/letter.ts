import type { Marker } from '../../../drawing/index.js';

/** What a mail says. All of it is plain text: only `letterHtml` makes markup, and it escapes everything. */
export interface Letter {
  readonly subject: string;
  readonly heading: string;
  /** What the reader's own reply brought about. It comes before all else. */
  readonly outcome?: List | undefined;
  readonly opening: readonly string[];
  readonly buttons: readonly Link[];
  /** What a reply will do, and a `mailto:` button that types it. */
  readonly reply?: { readonly text: string; readonly button: Link } | undefined;
  readonly lists?: readonly List[];
  /** Says in words what the attached board shows. */
  readonly pictureText?: string | undefined;
  /** Whose piece is which. It stands under the picture, as text, which can be in any script. */
  readonly legend?: readonly LegendEntry[] | undefined;
  readonly smallPrint: readonly string[];
  readonly unsubscribeUrl?: string;
}

export interface Link {
  readonly label: string;
  readonly url: string;
}

export interface List {
  readonly title: string;
  readonly items: readonly string[];
}

export interface LegendEntry {
  readonly marker: Marker;
  readonly text: string;
}

export const LEGEND_TITLE = 'Players';
export const UNSUBSCRIBE = 'Stop the mail of this game, or of all';

/** A link stands alone on its line, where every mail program finds all of it. */
export function letterText(letter: Letter): string {
  const {
    heading,
    outcome,
    opening,
    buttons,
    reply,
    lists = [],
    legend,
    smallPrint,
    unsubscribeUrl,
  } = letter;
  const listed = ({ title, items }: List): string[] => [`${title}:`, ...items.map((item) => `- ${item}`)];
  const pieces = legend?.map(
    ({ marker, text }) => `${text} (piece ${marker.label}, the ${marker.colourName} ${marker.shape})`,
  );
  const blocks = [
    [heading],
    outcome && listed(outcome),
    ...opening.map((line) => [line]),
    ...buttons.map(({ label, url }) => [`${label}:`, url]),
    reply && [reply.text],
    ...lists.map(listed),
    pieces && listed({ title: LEGEND_TITLE, items: pieces }),
    ...smallPrint.map((line) => [line]),
    unsubscribeUrl === undefined ? undefined : [`${UNSUBSCRIBE}:`, unsubscribeUrl],
  ];
  return `${blocks.flatMap((lines) => lines?.map(oneLine).join('\n') ?? []).join('\n\n')}\n`;
}

/** A card or a message may hold line breaks, with which it could pass for a part of the letter. The marks of `isolated` stay. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066\u2067]+/gu, ' ');
}

/** The most bytes that text takes in a mail, where each byte that is not ASCII may be written as three. */
export function encodedSize(text: string): number {
  const ascii = text.replace(/\P{ASCII}+/gu, '').length;
  return 1.05 * (ascii + 3 * (Buffer.byteLength(text) - ascii));
}
