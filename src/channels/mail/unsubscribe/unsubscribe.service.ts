import { Injectable } from '@nestjs/common';
import { GameQueries } from '../../../games/index.js';
import { Problem } from '../../../platform/index.js';
import { MailRepository } from '../mail.repository.js';
import { isSealedBy, readUnsubscribeCode } from './unsubscribe-code.js';
import type { UnsubscriptionDto } from './unsubscribe.dto.js';

@Injectable()
export class UnsubscribeService {
  constructor(
    private readonly games: GameQueries,
    private readonly mail: MailRepository,
  ) {}

  async unsubscribe(code: string): Promise<UnsubscriptionDto> {
    await this.mail.unsubscribe(await this.addressKeyOf(code));
    return { unsubscribed: true };
  }

  async resubscribe(code: string): Promise<void> {
    await this.mail.resubscribe(await this.addressKeyOf(code));
  }

  private async addressKeyOf(code: string): Promise<string> {
    const claim = readUnsubscribeCode(code);
    const game = claim && (await this.games.find(claim.gameId));
    if (!game || !isSealedBy(game, claim.addressKey, code)) throw Problem.notFound('unsubscribe link');
    return claim.addressKey;
  }
}
