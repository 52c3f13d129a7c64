import { Injectable } from '@nestjs/common';
import { newEmailOf, type Game, type Seat } from '../../games/index.js';
import { playerBehind } from '../../notifications/index.js';
import { Config, type Job } from '../../platform/index.js';
import { addressKey, PlayersService } from '../../players/index.js';
import type { GameMail, MailContext } from './letters/mail-context.js';
import { MailRepository } from './mail.repository.js';
import { SubscribedSeats } from './unsubscribe/subscribed-seats.js';

/** Finds a reader's address as a mail leaves. Each method gives null if there is none that may be written to. */
@Injectable()
export class Recipients {
  constructor(
    private readonly players: PlayersService,
    private readonly subscribed: SubscribedSeats,
    private readonly mail: MailRepository,
    private readonly config: Config,
  ) {}

  async ofMail(mail: GameMail, context: MailContext, { attempts }: Job): Promise<string | null> {
    const { game, seat } = context;
    if (mail.confirmsStop) return this.addressFor(mail, context);
    const to = await this.unlessStopped(game, await this.addressFor(mail, context));
    if (to === null || !mail.countsAsInvitation || seat?.kind === 'email') return to;
    // A host who names a player by id gives no address, so their request was not refused. Only its mail is left out.
    if (this.config.invitationsNeedAddress && (await this.addressOfPlayer(game.hostId)) === null) return null;
    return attempts > 0 || (await this.mail.allowsInvitation(to)) ? to : null;
  }

  async ofSeat(game: Game, seat: Seat): Promise<string | null> {
    return this.unlessStopped(game, await this.addressOfSeat(game, seat));
  }

  private async unlessStopped(game: Game, to: string | null): Promise<string | null> {
    if (to === null || !(await this.subscribed.isStopped(addressKey(to), game.id))) return to;
    // A seat that is new, or has a new link, does not yet show that its address wants no mail.
    await this.subscribed.update(addressKey(to), game.id);
    return null;
  }

  private async addressFor({ sentTo }: GameMail, { game, seat, cause }: MailContext): Promise<string | null> {
    if (sentTo === 'new-address') return seat && newEmailOf(seat.mail);
    if (sentTo === 'former-player') return this.addressOfPlayer(cause.playerId ?? null);
    return seat ? this.addressOfSeat(game, seat) : this.addressOfPlayer(game.hostId);
  }

  /** Unlike the others, this gives an address that has unsubscribed too. */
  async addressOfSeat(game: Game, seat: Seat): Promise<string | null> {
    return seat.email ?? this.addressOfPlayer(playerBehind(game, seat));
  }

  private async addressOfPlayer(id: string | null): Promise<string | null> {
    const player = id === null ? undefined : await this.players.find(id);
    return player?.emailConfirmedAt ? player.email : null;
  }
}
