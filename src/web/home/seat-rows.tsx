import type { VNode } from 'preact';
import { CHARACTERS } from '../../drawing/index.js';
import { LIMITS } from '../../engine/index.js';
import type { Language } from '../../words/index.js';
import { serverMail } from '../api/server-mail.js';
import type { Schemas } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import type { Session } from '../browser/session.js';
import { Button } from '../ui/button.js';
import { FaultNote, useFault } from '../ui/faults.js';
import { Field, NAME_LENGTH, Tick } from '../ui/fields.js';
import { LanguageChoice } from '../ui/language-choice.js';
import { language, t } from '../ui/say.js';

export interface SeatRow {
  readonly kind: 'me' | 'person' | 'bot' | 'open';
  readonly name: string;
  readonly email: string;
  readonly language: Language;
  /** For a person with no address: whether they share this screen. */
  readonly here: boolean;
}

export function seatRow(kind: SeatRow['kind'], name = ''): SeatRow {
  return { kind, name, email: '', language, here: false };
}

/** A computer player with a name that none of the rows has. */
export function botRow(rows: readonly SeatRow[]): SeatRow {
  const names = t('home-bot-names')
    .split(',')
    .map((name) => name.trim());
  const free = names.find((name) => rows.every((row) => row.name !== name));
  return seatRow('bot', free ?? t('home-bot-number', { number: rows.length + 1 }));
}

export function seatInput({ kind, name, email, language }: SeatRow, me: Session): Schemas['SeatInput'] {
  if (kind === 'me') return { playerId: me.id };
  if (kind === 'open') return { open: true };
  return kind === 'bot' ? { name, bot: true } : { name: name.trim(), email: email || undefined, language };
}

interface Props {
  readonly me: Session;
  readonly rows: readonly SeatRow[];
  readonly onChange: (rows: SeatRow[]) => void;
}

export function SeatRows({ me, rows, onChange }: Props): VNode {
  const offers = [seatRow('person'), botRow(rows), seatRow('open')];
  if (rows.every(({ kind }) => kind !== 'me')) offers.unshift(seatRow('me', me.name));
  // Someone who wants the computer, not a person, need not first remove the empty row.
  const add = (added: SeatRow): void =>
    onChange([
      ...rows.filter((row) => added.kind === 'person' || row.kind !== 'person' || row.name || row.email),
      added,
    ]);

  return (
    <fieldset class="stack">
      <legend>{t('home-seats')}</legend>
      {rows.map((row, seat) => (
        <div class="seat-row" role="group" aria-label={t('home-seat', { number: seat + 1 })}>
          <Marker character={CHARACTERS[seat]} />
          <Occupant
            row={row}
            pointer={`/seats/${seat}`}
            onChange={(changed) => onChange(rows.map((other) => (other === row ? changed : other)))}
          />
          {rows.length > 1 && (
            <button
              type="button"
              class="remove"
              aria-label={
                row.name
                  ? t('home-seat-remove', { name: row.name })
                  : t('home-seat-remove-unnamed', { number: seat + 1 })
              }
              onClick={() => onChange(rows.filter((other) => other !== row))}
            >
              ×
            </button>
          )}
        </div>
      ))}
      {rows.length < LIMITS.seats.max && (
        <div class="row">
          {offers.map((row) => (
            <Button label={t('home-seat-add', { kind: row.kind })} look="small" onPress={() => add(row)} />
          ))}
        </div>
      )}
      {rows.some(({ kind }) => kind === 'person') && (
        <p class="quiet">{t(serverMail.sends ? 'home-seats-by-mail' : 'home-seats-by-link')}</p>
      )}
    </fieldset>
  );
}

interface RowProps {
  readonly row: SeatRow;
  /** Where the row goes in the request. */
  readonly pointer: string;
  readonly onChange: (row: SeatRow) => void;
}

function Occupant({ row, pointer, onChange }: RowProps): VNode {
  const botFault = useFault(`${pointer}/bot`);
  if (row.kind !== 'person')
    return (
      <div>
        <bdi>{row.name || t('home-seat-open')}</bdi>{' '}
        <span class="tag">{t('home-seat-tag', { kind: row.kind })}</span>
        <FaultNote text={botFault && t('home-seat-bot-fault')} />
      </div>
    );
  return (
    <div class="person">
      <div class="pair">
        <Field
          label={t('home-seat-name')}
          pointer={`${pointer}/name`}
          required
          maxLength={NAME_LENGTH}
          value={row.name}
          onChange={(name) => onChange({ ...row, name })}
        />
        {serverMail.sends && (
          <Field
            label={t('home-seat-email')}
            pointer={`${pointer}/email`}
            type="email"
            value={row.email}
            onChange={(email) => onChange({ ...row, email })}
          />
        )}
      </div>
      {row.email ? (
        <LanguageChoice value={row.language} onChange={(language) => onChange({ ...row, language })} />
      ) : (
        <Tick label={t('home-seat-here')} value={row.here} onChange={(here) => onChange({ ...row, here })} />
      )}
    </div>
  );
}
