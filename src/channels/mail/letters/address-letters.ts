import type { CodePurpose, IssuedCodes } from '../../../players/index.js';
import { wordsIn } from '../../../words/index.js';
import type { Letter } from './letter.js';
import { languageQuery, unlinkable } from './reader-words.js';

/** The code rides in the fragment, and takes a press of the page's button: a link scanner cannot spend it. */
export function addressLetter(
  purpose: CodePurpose,
  { codes, language }: IssuedCodes,
  publicUrl: string,
): Letter {
  const [words, query] = [wordsIn(language), languageQuery(language)];
  const { t } = words;
  if (purpose === 'confirmation') {
    const [{ name, code }] = codes;
    return {
      words,
      subject: t('mail-confirm-subject'),
      heading: t('mail-confirm-heading'),
      opening: [t('mail-confirm-why', { name: unlinkable(name) })],
      buttons: [{ label: t('mail-confirm-button'), url: `${publicUrl}/confirm${query}#${code}` }],
      smallPrint: [t('mail-confirm-ignore')],
    };
  }
  return {
    words,
    subject: t('mail-sign-in-heading'),
    heading: t('mail-sign-in-heading'),
    opening: [t('mail-sign-in-how')],
    buttons: codes.map(({ name, code }) => ({
      label: t('mail-sign-in-button', { name: unlinkable(name) }),
      url: `${publicUrl}/sign-in${query}#${code}`,
    })),
    smallPrint: [t('mail-sign-in-ignore')],
  };
}
