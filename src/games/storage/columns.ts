import { PLAYER_LISTENS } from '../../access/index.js';
import { CHARACTERS } from '../../drawing/index.js';
import { completeRules, type GameState, type Rules } from '../../engine/index.js';
import type { Details } from '../model/game-draft.js';
import type { Deadline, Game, Pause, Seat, Weekday } from '../model/game.js';
import { newEmailOf, type SeatMail } from '../model/seat-mail.js';
import {
  column,
  computed,
  converted,
  enumColumn,
  group,
  nullable,
  timeColumn,
  type Fields,
} from './fields.js';

/*
 * Each stored field of a game and of a seat, with its column. The select list, the decoder, the insert and the
 * updates are all made from these tables, and a field that has no entry does not compile.
 */

/** A constraint of the table gives `newEmail` to the state `moving`, and to no other. */
type StoredMail = { state: SeatMail['state']; newEmail: string | null };

const DETAIL_FIELDS: Fields<Details> = {
  hostId: column('host_id'),
  name: column('name'),
  metadata: column('metadata'),
  visibility: enumColumn('visibility'),
  wasPublic: column('was_public'),
  timeZone: column('time_zone'),
  deadline: nullable(
    group<Deadline>({
      seconds: column('deadline_seconds'),
      onMiss: enumColumn('on_miss'),
      restDays: column<readonly Weekday[]>('rest_days', "coalesce(rest_days, '{}')"),
    }),
  ),
};

const PROGRESS_FIELDS = {
  version: column('version'),
  status: enumColumn('status'),
  state: group<GameState>({
    pieces: column('pieces'),
    currentSeat: column('current_seat'),
    nextTurn: column('next_turn'),
    throws: column('throws'),
    endReason: column('end_reason'),
  }),
  winnerSeat: column('winner_seat'),
  mix: column('mix'),
  lastHash: column('last_hash'),
  promisedAt: nullable(timeColumn('due_at')),
  remindAt: nullable(timeColumn('remind_at')),
  pause: nullable(
    group<Pause>({
      until: timeColumn('paused_until'),
      by: column('paused_by'),
      reason: column('pause_reason'),
    }),
  ),
  managerState: column('manager_state'),
  startedAt: nullable(timeColumn('started_at')),
  endedAt: nullable(timeColumn('ended_at')),
  lastEvent: column('last_event'),
  rematchId: column('rematch_id'),
} satisfies Partial<Fields<Game>>;

/** What the host can change. It is written only when they do. */
export const DETAILS = group<Details>(DETAIL_FIELDS);

/** What every change writes. */
export const PROGRESS = group<Pick<Game, keyof typeof PROGRESS_FIELDS>>(PROGRESS_FIELDS);

/** The whole row. The fields that are named here are written once, by the insert. */
export const GAME = group<Omit<Game, 'board' | 'seats'>>({
  id: column('id'),
  engine: column('engine'),
  hostListens: computed(
    `coalesce((SELECT ${PLAYER_LISTENS.sql} FROM players p WHERE p.id = host_id), false)`,
  ),
  manager: column('manager'),
  boardId: column('board_id'),
  rules: converted<Rules, Rules>(column('rules'), completeRules, (rules) => rules),
  dice: column('dice'),
  commitment: column('commitment'),
  serverSeed: column('server_seed'),
  clientSeedsIgnored: column('client_seeds_ignored'),
  linkSecret: column('link_secret'),
  createdAt: timeColumn('created_at'),
  ...DETAIL_FIELDS,
  ...PROGRESS_FIELDS,
});

/** Besides `player_id`, the values that begin with `player_` are read from the seat's player: see `readGames`. */
export const SEAT = group<Seat>({
  seat: column('seat'),
  kind: enumColumn('kind'),
  name: column('name', 'coalesce(player_name, name)'),
  // A seat that was stored with none has the character at its own number.
  character: column('character_id', `coalesce(character_id, ('{${CHARACTERS.join()}}'::text[])[seat + 1])`),
  playerId: column('player_id'),
  email: column('email'),
  externalId: column('external_id'),
  accepted: column('accepted'),
  autopilot: column('autopilot'),
  spared: column('spared'),
  listens: computed('email IS NOT NULL OR coalesce(player_listens, false)'),
  language: column('language'),
  timeZone: column('time_zone'),
  playerLanguage: computed('player_language'),
  playerTimeZone: computed('player_time_zone'),
  linkVersion: column('link_version'),
  mail: converted(
    group<StoredMail>({ state: enumColumn('mail_state'), newEmail: column('pending_email') }),
    ({ state, newEmail }) => (newEmail === null ? { state } : { state, newEmail }) as SeatMail,
    (mail) => ({ state: mail.state, newEmail: newEmailOf(mail) }),
  ),
  pendingLinkVersion: column('pending_link_version'),
  answerBy: nullable(timeColumn('answer_by')),
  declined: nullable(group({ name: column<string>('declined_name'), key: column<string>('declined_key') })),
  pausedSeconds: column('paused_seconds'),
  leftBecause: column('left_because'),
});
