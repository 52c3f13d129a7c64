import { Injectable } from '@nestjs/common';
import { FanOut, type Channel, type Enqueue, type Notice } from '../../notifications/index.js';
import { MAIL_CHANNEL } from '../../players/index.js';
import { entryOf } from '../../races/index.js';
import { GAME_MAILS, type GameMailKind } from './letters/game-mails.js';
import type { Cause } from './letters/mail-context.js';
import { raceMailOf } from './letters/race-mails.js';
import { mailJob } from './mail-jobs.js';

const KIND_BY_EVENT = new Map(
  (Object.keys(GAME_MAILS) as GameMailKind[]).map((kind) => [GAME_MAILS[kind].event, kind]),
);

/** A mail is left out when its commit causes this other one, which says the same and more. */
const TOLD_IN: Partial<Record<GameMailKind, GameMailKind>> = {
  turn: 'rolled',
  result: 'rolled',
  'deadline-changed': 'host-left',
};

/** Makes a job of each notice that has a mail. A job names only the reader's seat, whose address is read as it leaves. */
@Injectable()
export class MailChannel implements Channel {
  readonly name = MAIL_CHANNEL;
  readonly reachesAddresses = true;

  constructor(fanOut: FanOut) {
    fanOut.add(this);
  }

  deliver(notices: readonly Notice[], enqueue: Enqueue): void {
    const keyOf = ({ commit, seat }: Notice, kind: GameMailKind): string =>
      `${commit.id}/${seat?.seat}/${kind}`;
    // One mail of a kind tells a reader of all such events in the commit.
    const mails = new Map<string, [Notice, GameMailKind]>();
    for (const notice of notices) {
      const kind = kindOf(notice);
      if (kind) mails.set(keyOf(notice, kind), [notice, kind]);
    }
    for (const [notice, kind] of mails.values()) {
      const fuller = TOLD_IN[kind];
      if (fuller && mails.has(keyOf(notice, fuller))) continue;
      enqueue(notice, mailJob(notice.game, { kind, ...causeOf(notice) }));
    }
  }
}

/** Of a race's games only an entrant with an address is mailed, and never the host, who may have hundreds. */
function kindOf({ game, seat, event, commit: { payload } }: Notice): GameMailKind | undefined {
  if (!entryOf(game)) return KIND_BY_EVENT.get(event.type);
  const kind = seat?.email ? raceMailOf(payload.events) : undefined;
  // The event of a reply holds what its answer needs.
  return kind === 'race-replied' && event.type !== 'seat.replied' ? undefined : kind;
}

function causeOf({ seat, event, commit }: Notice): Cause {
  const { seat: about, sequence, playerId, turn, said, state } = event;
  const submissionId = commit.payload.events
    .flatMap((each) => each.about?.submissionId ?? [])
    .at(0)
    ?.toString();
  return {
    seat: seat?.seat ?? null,
    nextTurn: state.nextTurn,
    sequence,
    about,
    playerId,
    turn,
    said,
    submissionId,
  };
}
