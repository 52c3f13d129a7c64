import { Injectable } from '@nestjs/common';
import { Problem } from '../../../platform/index.js';
import { phrase } from '../../../words/index.js';
import { SubscribedSeats } from './subscribed-seats.js';
import { isSealedBy, readUnsubscribeCode } from './unsubscribe-code.js';
import type { Scope, UnsubscriptionDto } from './unsubscribe.dto.js';
import { UnsubscriptionsRepository } from './unsubscriptions.repository.js';

/** What a code that has been checked stands for. */
interface Subscriber {
  readonly addressKey: string;
  readonly gameId: string;
  readonly gameRemoved: boolean;
}

@Injectable()
export class UnsubscribeService {
  constructor(
    private readonly unsubscriptions: UnsubscriptionsRepository,
    private readonly seats: SubscribedSeats,
  ) {}

  async get(code: string): Promise<UnsubscriptionDto> {
    return this.viewOf(await this.subscriberOf(code));
  }

  async unsubscribe(code: string, scope: Scope = 'all'): Promise<UnsubscriptionDto> {
    const subscriber = await this.subscriberOf(code);
    if (scope === 'game' && subscriber.gameRemoved)
      throw new Problem('not-found', phrase('unsubscribe-game-removed'));
    const gameId = scope === 'game' ? subscriber.gameId : null;
    await this.unsubscriptions.add(subscriber.addressKey, gameId);
    await this.seats.updateAll(subscriber.addressKey);
    return this.viewOf(subscriber);
  }

  async resubscribe(code: string): Promise<void> {
    const { addressKey, gameId } = await this.subscriberOf(code);
    await this.unsubscriptions.remove(addressKey, gameId);
    await this.seats.updateAll(addressKey);
  }

  private async viewOf({ addressKey, gameId, gameRemoved }: Subscriber): Promise<UnsubscriptionDto> {
    const scope = await this.unsubscriptions.scopeOf(addressKey, gameId);
    return { unsubscribed: scope !== null, scope, gameId, gameRemoved };
  }

  private async subscriberOf(code: string): Promise<Subscriber> {
    const claim = readUnsubscribeCode(code);
    const secret = claim && (await this.unsubscriptions.secretOf(claim.gameId));
    if (!secret || !isSealedBy({ id: claim.gameId, ...secret }, claim.addressKey, code))
      throw new Problem('not-found', phrase('no-such-unsubscribe-link'));
    return { ...claim, gameRemoved: secret.removed };
  }
}
