import { Injectable } from '@nestjs/common';
import {
  newMailCode,
  newPlayerToken,
  PlayerTokensRepository,
  tokenHash,
  type Caller,
  type PlayerCaller,
} from '../../access/index.js';
import { after, Clock, Outbox, Problem } from '../../platform/index.js';
import { phrase, type Language } from '../../words/index.js';
import type { PlayerTokenDto } from '../player.dto.js';
import type { Player } from '../players.repository.js';
import { PlayersService } from '../players.service.js';
import type { ConfirmationDto, ConfirmationMailDto, SignInDto } from './address.dto.js';
import { CODE_LIFE, type AddressMailJob, type MailOutcome } from './address.js';
import { AddressesRepository } from './addresses.repository.js';

/** What one mail to an address holds: a code for each player that it is about. */
export interface IssuedCodes {
  readonly email: string;
  readonly language: Language;
  readonly codes: readonly { readonly name: string; readonly code: string }[];
}

/** Confirming an address, and getting back in by it. */
@Injectable()
export class AddressesService {
  constructor(
    private readonly addresses: AddressesRepository,
    private readonly players: PlayersService,
    private readonly tokens: PlayerTokensRepository,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Anyone can type an address into an account, so only the token that comes with the code has proved it. */
  async confirm(code: string, caller: Caller | null): Promise<ConfirmationDto> {
    const player = await this.addresses.confirm(tokenHash(code));
    if (!player) throw Problem.invalid('/code', phrase('confirmation-link-void'));
    if (caller?.kind === 'player' && caller.id === player.id)
      await this.tokens.noteProof(caller, player.emailVersion);
    return { id: player.id, name: player.name, email: player.email };
  }

  /**
   * The caller's address, if what is held under it is theirs to export and erase. An owner can confirm a
   * stranger's account by mistake, and a family shares an address, so a confirmation is not enough.
   */
  async soleAddressOf({ id, provedEmail }: PlayerCaller): Promise<string | null> {
    const holders = provedEmail === null ? [] : await this.addresses.confirmedHolders(provedEmail);
    return holders.length === 1 && holders[0].id === id ? provedEmail : null;
  }

  async askConfirmationAgain(me: PlayerCaller): Promise<void> {
    const retryAfterSeconds = await this.addresses.askConfirmationAgain(me.id);
    if (retryAfterSeconds === null) throw Problem.invalid('', phrase('nothing-to-confirm'));
    if (retryAfterSeconds > 0)
      throw new Problem('quota-exceeded', phrase('confirmation-quota'), {
        retryAfterSeconds,
      });
    this.outbox.wake();
  }

  /** Null when the player has no address that is yet to be confirmed. */
  confirmationMailOf(player: Player): ConfirmationMailDto | null {
    const { email, emailConfirmedAt, confirmationAskedAt: askedAt, confirmationStatus } = player;
    if (email === null || emailConfirmedAt !== null) return null;
    if (askedAt === null) return { status: 'withheld', askedAt };
    const lapsed = after(askedAt, CODE_LIFE.confirmation) <= this.clock.now();
    const status = confirmationStatus ?? 'pending';
    return {
      status: lapsed && (status === 'sent' || status === 'saved') ? 'lapsed' : status,
      askedAt: askedAt.toISOString(),
    };
  }

  /** Gives 0, or the seconds to wait if the address has been asked for too often. That is the same for an unknown one. */
  async recover(email: string): Promise<number> {
    const wait = await this.addresses.askRecovery(email.toLowerCase());
    this.outbox.wake();
    return wait;
  }

  async signIn({ code, keepOthers = false }: SignInDto): Promise<PlayerTokenDto> {
    const player = await this.addresses.spendRecoveryCode(tokenHash(code));
    if (player) {
      const { id, name, emailVersion } = player;
      const token = newPlayerToken();
      if (await this.tokens.addSignedIn({ id, tokenHash: tokenHash(token) }, emailVersion, keepOthers))
        return { id, name, token };
    }
    throw Problem.invalid('/code', phrase('sign-in-link-void'));
  }

  /** Codes are made as the mail leaves, so that only their hashes are ever stored. Null if the mail is no longer wanted. */
  async issueCodes({ purpose, playerId, emailVersion }: AddressMailJob): Promise<IssuedCodes | null> {
    const player = await this.players.find(playerId);
    if (!player?.email || player.emailVersion !== emailVersion) return null;
    if (purpose === 'confirmation' && player.emailConfirmedAt) return null;

    const holders = purpose === 'recovery' ? await this.addresses.confirmedHolders(player.email) : [player];
    const codes = [];
    for (const holder of holders) {
      const code = newMailCode();
      await this.addresses.addCode(tokenHash(code), purpose, holder);
      codes.push({ name: holder.name, code });
    }
    return { email: player.email, language: player.language, codes };
  }

  /** Whoever asks for a sign-in link is never told what became of it, as that would show who has an account. */
  async noteMail(job: AddressMailJob, outcome: MailOutcome): Promise<void> {
    if (job.purpose === 'confirmation') await this.addresses.setConfirmationStatus(job, outcome);
  }
}
