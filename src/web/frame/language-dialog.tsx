import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { serverMail } from '../api/server-mail.js';
import { deviceTimeZone } from '../browser/time-zone.js';
import { Choice, Form } from '../ui/fields.js';
import { LANGUAGES } from '../ui/language-choice.js';
import { useLoad } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { language, t, words } from '../ui/say.js';
import { Trouble } from '../ui/trouble.js';
import { useAction } from '../ui/use-action.js';
import { chooseLanguage } from './page-language.js';
import type { Reader } from './reader.js';
import { zoneOptions } from './zones.js';

interface Props {
  readonly reader: Promise<Reader | null>;
  readonly onClose: () => void;
}

/** Names each language in itself. Whoever can get mail also sets the zone of its times here. */
export function LanguageDialog({ reader, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const { error, run } = useAction();
  const mailed = useLoad(async () => (serverMail.sends ? reader : null)).value;

  return (
    <dialog ref={dialog} aria-label={t('frame-language')} onClose={onClose}>
      <div class="stack">
        <h2>{t('frame-language')}</h2>
        <div class="languages">
          {LANGUAGES.map(([code, name]) => (
            <button
              type="button"
              lang={code}
              class={code === language ? 'primary' : undefined}
              aria-current={code === language}
              onClick={() => run(async () => chooseLanguage(code, await reader))}
            >
              {name}
            </button>
          ))}
        </div>
        <Trouble error={error} />
        {mailed && <MailSettings reader={mailed} />}
        <button type="button" onClick={() => dialog.current?.close()}>
          {t('cheer-pick-close')}
        </button>
      </div>
    </dialog>
  );
}

function MailSettings({ reader }: { reader: Reader }): VNode {
  const [timeZone, setTimeZone] = useState(reader.timeZone ?? deviceTimeZone());
  const [saved, setSaved] = useState<string | null>(null);
  const options = useMemo(() => zoneOptions(words.locale, timeZone), []);
  const [, name = ''] = LANGUAGES.find(([code]) => code === reader.language) ?? [];

  async function save(): Promise<void> {
    await reader.save({ timeZone });
    reader.timeZone = timeZone;
    setSaved(timeZone);
  }

  return (
    <>
      <p class="quiet">{t('frame-mail-language', { language: name })}</p>
      <Form verb={t('account-save')} inline onSubmit={save}>
        <Choice label={t('frame-time-zone')} value={timeZone} options={options} onChange={setTimeZone} />
      </Form>
      {saved === timeZone && <Notice look="quiet" text={t('account-saved')} />}
    </>
  );
}
