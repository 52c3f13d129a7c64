import { Injectable } from '@nestjs/common';
import { FanOut, type Channel, type Enqueue, type Notice } from '../../notifications/index.js';
import { MAIL_CHANNEL } from '../../players/index.js';
import { GAME_MAILS, type GameMailKind } from './letters/game-mails.js';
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
      const kind = KIND_BY_EVENT.get(notice.event.type);
      if (kind) mails.set(keyOf(notice, kind), [notice, kind]);
    }
    for (const [notice, kind] of mails.values()) {
      const fuller = TOLD_IN[kind];
      if (fuller && mails.has(keyOf(notice, fuller))) continue;
      const { seat: about, sequence, playerId, turn, said, state } = notice.event;
      const seat = notice.seat?.seat ?? null;
      enqueue(
        notice,
        mailJob(notice.game, { kind, seat, nextTurn: state.nextTurn, sequence, about, playerId, turn, said }),
      );
    }
  }
}
