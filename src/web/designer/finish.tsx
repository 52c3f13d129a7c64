import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NameForm } from '../account/name-form.js';
import { answer, api, bearer } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import { currentSession, signOutIfUnknown } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Field, NAME_LENGTH } from '../ui/fields.js';
import { Card } from '../ui/sections.js';
import type { Draft } from './draft.js';

interface Props {
  readonly draft: Draft;
  readonly name: string;
  readonly onName: (name: string) => void;
  readonly playable: boolean;
}

/** Save, print or play. */
export function Finish({ draft, name, onName, playable }: Props): VNode {
  const [session, setSession] = useState(currentSession);
  const [saved, setSaved] = useState({ json: '', id: '' });
  const body = { ...draft, name: name.trim() || null };
  const json = JSON.stringify(body);

  /** Stored boards never change, so one that is stored already is not stored again. */
  async function save(): Promise<string> {
    if (!playable) throw new Error('Mend the faults above first.');
    if (saved.json === json) return saved.id;
    const { id } = await answer(api.POST('/boards', { headers: bearer(session?.token ?? null), body })).catch(
      signOutIfUnknown,
    );
    setSaved({ json, id });
    return id;
  }

  return (
    <Card title="When it is ready">
      <Field label="The board’s name" maxLength={NAME_LENGTH} value={name} onChange={onName} />
      <div class="row even">
        {session && (
          <ActionButton
            label="Play it"
            look="primary"
            onPress={async () => location.assign(pathTo(`/?board=${await save()}`))}
          />
        )}
        {session && <ActionButton label="Save" onPress={save} />}
        <button onClick={() => print()}>Print</button>
      </div>
      {saved.json === json && (
        <p class="notice good" role="status">
          Saved. It is among your boards when you <a href={pathTo(`/?board=${saved.id}`)}>start a game</a>.
        </p>
      )}
      {!session && <hr />}
      {!session && <NameForm verb="Go on to save or play it" onSignedIn={setSession} />}
    </Card>
  );
}
