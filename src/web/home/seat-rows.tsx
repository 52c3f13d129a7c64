import type { VNode } from 'preact';
import { seatMarker } from '../../drawing/index.js';
import { LIMITS } from '../../engine/index.js';
import { isolated } from '../../words/index.js';
import type { Schemas } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import type { Session } from '../browser/session.js';
import { FaultNote, useFault } from '../ui/faults.js';
import { Field, NAME_LENGTH, Tick } from '../ui/fields.js';

export interface SeatRow {
  readonly kind: 'me' | 'person' | 'bot' | 'open';
  readonly name: string;
  readonly email: string;
  /** For a person with no address: whether they share this screen. */
  readonly here: boolean;
}

const BOT_NAMES = ['Robin', 'Wren', 'Finch', 'Lark', 'Swift', 'Heron', 'Plover', 'Linnet'];

export function seatRow(kind: SeatRow['kind'], name = ''): SeatRow {
  return { kind, name, email: '', here: false };
}

export function seatInput({ kind, name, email }: SeatRow, me: Session): Schemas['SeatInput'] {
  if (kind === 'me') return { playerId: me.id };
  if (kind === 'open') return { open: true };
  return kind === 'bot' ? { name, bot: true } : { name: name.trim(), email: email || undefined };
}

interface Props {
  readonly me: Session;
  readonly rows: readonly SeatRow[];
  readonly onChange: (rows: SeatRow[]) => void;
}

export function SeatRows({ me, rows, onChange }: Props): VNode {
  const botName =
    BOT_NAMES.find((name) => rows.every((row) => row.name !== name)) ?? `Robot ${rows.length + 1}`;
  const offers: [string, SeatRow][] = [
    ['Person', seatRow('person')],
    ['Computer', seatRow('bot', botName)],
    ['Open seat', seatRow('open')],
  ];
  if (rows.every(({ kind }) => kind !== 'me')) offers.unshift(['Me', seatRow('me', me.name)]);
  // Someone who wants the computer, not a person, need not first remove the empty row.
  const add = (added: SeatRow): void =>
    onChange([
      ...rows.filter((row) => added.kind === 'person' || row.kind !== 'person' || row.name || row.email),
      added,
    ]);

  return (
    <fieldset class="stack">
      <legend>Who is playing?</legend>
      {rows.map((row, seat) => (
        <div class="seat-row" role="group" aria-label={`Player ${seatMarker(seat).label}`}>
          <Marker seat={seat} />
          <Occupant
            row={row}
            pointer={`/seats/${seat}`}
            onChange={(changed) => onChange(rows.map((other) => (other === row ? changed : other)))}
          />
          {rows.length > 1 && (
            <button
              type="button"
              class="remove"
              aria-label={`Remove ${isolated(row.name) || `player ${seatMarker(seat).label}`}`}
              onClick={() => onChange(rows.filter((other) => other !== row))}
            >
              ×
            </button>
          )}
        </div>
      ))}
      {rows.length < LIMITS.seats.max && (
        <div class="row">
          {offers.map(([label, row]) => (
            <button type="button" class="small" onClick={() => add(row)}>
              + {label}
            </button>
          ))}
        </div>
      )}
      {rows.some(({ kind }) => kind === 'person') && (
        <p class="quiet">
          With an e-mail, we invite them and tell them of each turn. Anyone else who is not at this screen
          gets a link from you.
        </p>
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
        <bdi>{row.name || 'Open seat'}</bdi>{' '}
        <span class="tag">{{ me: 'you', bot: 'computer', open: 'first to join' }[row.kind]}</span>
        <FaultNote
          text={botFault && 'This board is played with real dice, which the computer cannot throw.'}
        />
      </div>
    );
  return (
    <div class="person">
      <div class="pair">
        <Field
          label="Name"
          pointer={`${pointer}/name`}
          required
          maxLength={NAME_LENGTH}
          value={row.name}
          onChange={(name) => onChange({ ...row, name })}
        />
        <Field
          label="E-mail (optional)"
          pointer={`${pointer}/email`}
          type="email"
          value={row.email}
          onChange={(email) => onChange({ ...row, email })}
        />
      </div>
      {!row.email && (
        <Tick label="Plays at this screen" value={row.here} onChange={(here) => onChange({ ...row, here })} />
      )}
    </div>
  );
}
