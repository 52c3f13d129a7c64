import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGE_NAMES } from '../../words/index.js';
import { pathTo } from '../browser/addresses.js';
import { lazy } from '../ui/lazy.js';
import { language, t, words } from '../ui/say.js';
import type { Reader } from './reader.js';

const LanguageDialog = lazy(async () => (await import('./language-dialog.js')).LanguageDialog);

/** Puts what stands round every screen into the reader's language. */
export function showFrame(reader: Promise<Reader | null>): void {
  Object.assign(document.documentElement, { lang: language, dir: words.direction });
  const [nav, footer] = document.querySelectorAll('.masthead nav, body > footer');
  nav.setAttribute('aria-label', t('frame-navigation'));
  render(<Links reader={reader} />, nav);
  render([t('frame-footer'), ' ', <a href={pathTo('/docs')}>{t('frame-api')}</a>], footer);
}

function Links({ reader }: { reader: Promise<Reader | null> }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <a href={pathTo('/')}>{t('frame-games')}</a>
      <a href={pathTo('/design')}>{t('frame-design')}</a>
      <button
        type="button"
        class="language"
        aria-label={`${t('frame-language')}: ${LANGUAGE_NAMES[language]}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="12" cy="12" r="9" />
          <path d="M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18" />
        </svg>
        <span>{LANGUAGE_NAMES[language]}</span>
      </button>
      {isOpen && <LanguageDialog reader={reader} onClose={() => setOpen(false)} />}
    </>
  );
}
