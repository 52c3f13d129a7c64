import type { Character } from '../../../drawing/index.js';
import type { Words } from '../../../words/index.js';

/** What a mail says. All of it is plain text: only `letterHtml` makes markup, and it escapes everything. */
export interface Letter {
  readonly words: Words;
  readonly subject: string;
  readonly heading: string;
  readonly subtitle?: string | null;
  /** What the reader's own reply brought about. It comes before all else. */
  readonly outcome?: List | undefined;
  readonly opening: readonly string[];
  readonly buttons: readonly Link[];
  /** What a reply will do, a `mailto:` button that types it, and what else it can do. */
  readonly reply?: { readonly offer: string; readonly button: Link; readonly tips: string[] } | undefined;
  readonly hasBoard?: boolean;
  /** These stand under the board as text, which can be in any script. */
  readonly players?: readonly PlayerLine[];
  readonly lists?: readonly List[];
  /** Its link is for sharing, and holds no token. */
  readonly receipt?: { readonly text: string; readonly url: string };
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

export interface PlayerLine {
  readonly character: Character;
  readonly text: string;
}

/** A link stands alone on its line, where every mail program finds all of it. */
export function letterText(letter: Letter): string {
  const { heading, outcome, opening, buttons, reply, players, lists = [], receipt, unsubscribeUrl } = letter;
  const { t } = letter.words;
  const labelled = (label: string, ...lines: string[]): string[] => [t('mail-label', { label }), ...lines];
  const listed = ({ title, items }: List): string[] => labelled(title, ...items.map((item) => `- ${item}`));
  const pieces = players?.map(({ character, text }) => `[${t(`character-${character}`)}] ${text}`);
  const blocks = [
    letter.subtitle ? [heading, letter.subtitle] : [heading],
    outcome && listed(outcome),
    ...opening.map((line) => [line]),
    ...buttons.map(({ label, url }) => labelled(label, url)),
    reply && [reply.offer, ...reply.tips],
    pieces && listed({ title: t('mail-players'), items: pieces }),
    ...lists.map(listed),
    ...letter.smallPrint.map((line) => [line]),
    receipt && labelled(t('mail-check-game'), receipt.url, t('mail-receipt', { receipt: receipt.text })),
    unsubscribeUrl === undefined ? undefined : labelled(t('mail-unsubscribe'), unsubscribeUrl),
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
