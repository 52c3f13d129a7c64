import type { ComponentChild, VNode } from 'preact';
import {
  phrase,
  Words,
  type Arguments,
  type Catalogue,
  type Language,
  type MessageId,
  type Phrase,
} from '../../words/index.js';
import { pathTo } from '../browser/addresses.js';

/** The reader's words. They are loaded before a screen is drawn, so nothing may use them as its module loads. */
export let words: Words;

export let language: Language;

/** Every screen has the words of the play screen, and the others have their own besides. */
export async function speak(code: Language, screen: string): Promise<void> {
  language = code;
  await Promise.all([...new Set(['play', screen])].map(loadWords));
}

/** Loads the messages that the build found in a screen's scripts, or all the `faults` that the server can name. */
export async function loadWords(part: string): Promise<void> {
  const version = document.documentElement.dataset.words;
  const response = await fetch(pathTo(`/assets/words-${version}-${language}-${part}.json`));
  const catalogue = (await response.json()) as Catalogue;
  if (words) words.add(catalogue);
  else words = new Words(catalogue);
}

export function t<Id extends MessageId>(id: Id, ...args: Arguments<Id>): string {
  return words.say(phrase(id, ...args));
}

export function say(said: Phrase): string {
  return words.say(said);
}

/** Holds an element's place in a sentence. Unicode sets this character aside for a program's own use. */
const MARK = '\uffff';

/** A sentence with elements in it: `rich((slot) => t('sign-in-hint', { link: slot(<a … />) }))`. */
export function rich(write: (slot: (element: VNode) => string) => string): ComponentChild[] {
  const elements: VNode[] = [];
  const sentence = write((element) => MARK + (elements.push(element) - 1) + MARK);
  return sentence
    .split(/\uffff(\d+)\uffff/)
    .map((part, index) => (index % 2 ? elements[Number(part)] : part));
}
