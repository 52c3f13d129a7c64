import type { VNode } from 'preact';
import { LANGUAGE_NAMES, type Language } from '../../words/index.js';
import { Choice } from './fields.js';
import { t } from './say.js';

/** Each language's code, and its name in itself. */
export const LANGUAGES = Object.entries(LANGUAGE_NAMES) as [Language, string][];

/** For the language that someone else is written to in. */
export function LanguageChoice(props: { value: Language; onChange: (code: Language) => void }): VNode {
  return <Choice label={t('frame-language')} options={LANGUAGES} {...props} />;
}
